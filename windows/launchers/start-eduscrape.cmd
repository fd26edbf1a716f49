@echo off
setlocal DisableDelayedExpansion
chcp 65001 >nul
title eduscrape
rem Explorer can start this file from inside the ZIP, and then unpacks nothing else.
if not exist "%~dp0python\python.exe" goto not_unpacked

echo Программа запускается. В первый раз это может занять минуту.
echo Starting. The first time may take a minute.
rem Not by its full name, since "call" would expand a percent sign or double a caret in the folder's name.
pushd "%~dp0"
call bin\eduscrape.cmd serve %*
set status=%errorlevel%
popd
if %status% equ 0 exit /b 0
echo.
echo eduscrape остановился из-за ошибки. Она описана выше.
echo eduscrape stopped because of the error above.
pause
exit /b %status%

:not_unpacked
echo Сначала распакуйте весь архив: щёлкните его правой кнопкой мыши и выберите «Извлечь все».
echo Unpack the whole ZIP first: right-click it and choose "Extract All".
pause
exit /b 1
