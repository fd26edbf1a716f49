@echo off
setlocal DisableDelayedExpansion
title eduscrape
set "PATH=%~dp0bin;%PATH%"
cd /d "%USERPROFILE%"
cmd /k eduscrape
