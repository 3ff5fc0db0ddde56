@echo off
rem Runs Ganglion on the Java runtime that lies beside this script.
setlocal
set "JAVA=%~dp0runtime\bin\java.exe"
set "JAR=%~dp0lib\ganglion.jar"
set "CLASSES=%~dp0lib\ganglion.jsa"
set "FLAGS=-XX:+UseSerialGC -XX:-UsePerfData -Xss8m -Xlog:disable"

rem Class-data sharing halves the start-up time. Its archive holds only for the place where it was made.
set "SHARING="
set "PLACE="
if exist "%CLASSES%.place" set /p PLACE=<"%CLASSES%.place"
if defined PLACE set "PLACE=%PLACE:"=%"
if "%PLACE%"=="%~dp0" goto share
2>nul (>"%CLASSES%.place" echo "%~dp0") || goto run
echo Setting up, which takes a few seconds, once... 1>&2
del /f "%CLASSES%" 2>nul
"%JAVA%" %FLAGS% -Xshare:dump "-XX:SharedClassListFile=%~dp0lib\ganglion.classes" "-XX:SharedArchiveFile=%CLASSES%" -cp "%JAR%" >nul 2>&1 <nul

:share
if exist "%CLASSES%" set SHARING="-XX:SharedArchiveFile=%CLASSES%"

:run
rem Converting one file is over before the optimising compiler could pay for itself.
if "%~1"=="convert" if exist "%~2" if not exist "%~2\*" set "FLAGS=%FLAGS% -XX:TieredStopAtLevel=1"
rem Ganglion prints UTF-8. The console gets its own code page back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 >nul <nul
"%JAVA%" %FLAGS% %SHARING% %JAVA_OPTS% -jar "%JAR%" %*
set "CODE=%ERRORLEVEL%"
chcp %PAGE% >nul <nul
exit /b %CODE%
