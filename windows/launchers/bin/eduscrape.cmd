@echo off
setlocal DisableDelayedExpansion
rem -I shuts out the settings of another Python. Child processes rely on the ._pth file, which lets this one through.
set PYTHONIOENCODING=
"%~dp0..\python\python.exe" -I -X utf8 -m eduscrape %*
exit /b %errorlevel%
