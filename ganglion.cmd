@echo off
rem Runs Ganglion from a checkout, and builds it first if the sources are newer than the jar.
setlocal
set "GANGLION_ROOT=%~dp0"
set "JAR=%GANGLION_ROOT%cli\target\ganglion.jar"
set "CLASSES=%GANGLION_ROOT%cli\target\ganglion.jsa"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "FLAGS=-XX:+UseSerialGC -XX:-UsePerfData -Xss8m -Xlog:disable"

if not exist "%JAR%" goto build
rem Gives 2 if a source is newer than the jar, and 1 if the jar is newer than the shared classes.
powershell -NoProfile -Command "Set-Location -LiteralPath $env:GANGLION_ROOT; $t = [IO.File]::GetLastWriteTime($env:JAR); $s = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem (Resolve-Path -Relative *\src\main, studio\page\src) -Recurse -File); if ($s | Where-Object LastWriteTime -gt $t) { exit 2 }; if ([IO.File]::GetLastWriteTime($env:CLASSES + '.list') -lt $t) { exit 1 }" <nul
if errorlevel 2 goto build
if errorlevel 1 goto share
goto run

:build
echo Building Ganglion... 1>&2
pushd "%GANGLION_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -pl cli -am package 1>&2
if errorlevel 1 (popd & exit /b 2)
popd

:share
del /f "%CLASSES%" 2>nul
"%JAVA%" %FLAGS% "-XX:DumpLoadedClassList=%CLASSES%.list" -cp "%JAR%" dev.ganglion.cli.Rehearsal "%GANGLION_ROOT%examples" "%GANGLION_ROOT%cli\target\rehearsal" >nul 2>&1 <nul && "%JAVA%" %FLAGS% -Xshare:dump "-XX:SharedClassListFile=%CLASSES%.list" "-XX:SharedArchiveFile=%CLASSES%" -cp "%JAR%" >nul 2>&1 <nul

:run
set "SHARING="
if exist "%CLASSES%" set SHARING="-XX:SharedArchiveFile=%CLASSES%"
rem Converting one file is over before the optimising compiler could pay for itself.
if "%~1"=="convert" if exist "%~2" if not exist "%~2\*" set "FLAGS=%FLAGS% -XX:TieredStopAtLevel=1"
rem Ganglion prints UTF-8. The console gets its own code page back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 >nul <nul
"%JAVA%" %FLAGS% %SHARING% %JAVA_OPTS% -jar "%JAR%" %*
set "CODE=%ERRORLEVEL%"
chcp %PAGE% >nul <nul
exit /b %CODE%
