@echo off
rem Starts Fivefold. JAVA_HOME chooses the Java runtime, and FIVEFOLD_OPTS adds options for it, such as -Xmx8g.
setlocal
set "bin="
if defined JAVA_HOME set "bin=%JAVA_HOME%\bin\"
"%bin%java.exe" --list-modules 2>nul | findstr /r "^java\.base@1[7-9] ^java\.base@[2-9][0-9]" >nul || goto missing
set options=-XX:MaxRAMPercentage=50 -Dfile.encoding=UTF-8 %FIVEFOLD_OPTS% -jar "%~dp0fivefold.launcher.jar"

rem A double click, or files dropped on this script, open the window and leave no console behind.
if "%~1"=="" goto window
if not "%~x1"=="" goto window
"%bin%java.exe" %options% %*
exit /b

:window
start "" "%bin%javaw.exe" %options% %*
exit /b

:missing
echo fivefold: Java 17 or later is needed; install it, or set JAVA_HOME 1>&2
if "%~1"=="" pause
exit /b 1
