@echo off
rem Double-click to host a lesson on Windows, as ./run --lan does elsewhere.
rem Takes the options of `numbersleuth serve`.
rem A path may hold spaces, brackets or an ampersand: keep it in quotes, and out of bracketed blocks.
rem There is no cd, which refuses a network path.
setlocal EnableExtensions DisableDelayedExpansion
title Number Sleuth
set "project=%~dp0"
set "set_up=%~dp0scripts\set_up.py"
set "status=2"
if not exist "%set_up%" goto zipped

set "python="
for %%p in ("py -3" python python3) do if not defined python call :try %%p
if defined python goto found
echo Number Sleuth needs Python 3.11 or newer: https://www.python.org/downloads/
echo Install it, then double-click run.cmd again.
goto failed

:zipped
echo The rest of Number Sleuth is not in this folder.
echo If this is a zip file, right-click it and choose Extract All. Then double-click run.cmd in the new folder.
goto failed

:found
rem The path goes by the environment, since call would spoil a percent sign or a caret in it.
call %python% -c "import os, runpy; runpy.run_path(os.environ['set_up'], run_name='__main__')" requirements.txt
if %errorlevel% neq 0 goto failed
echo If Windows asks, allow Python through the firewall. Keep this window open during the lesson.
"%project%.venv\Scripts\python.exe" -m numbersleuth serve --lan %*
set "status=%errorlevel%"
if %status% equ 0 exit /b 0

:failed
rem After a double click, the window would close before anyone had read it.
pause
exit /b %status%

:try
rem Being on the path is not enough: Windows has a "python" that only points to the Store.
rem Without call, a "python" that is a batch file (pyenv's) would never come back.
call %~1 -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if %errorlevel% equ 0 set "python=%~1"
exit /b
