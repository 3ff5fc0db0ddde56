@echo off
rem Runs Ganglion from a checkout, and builds it first if the sources are newer than the jar.
setlocal
set "GANGLION_ROOT=%~dp0"
set "JAR=%GANGLION_ROOT%cli\target\ganglion.jar"
set "CLASSES=%GANGLION_ROOT%cli\target\ganglion.jsa"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "FLAGS=-XX:+UseSerialGC -XX:-UsePerfData -Xss8m -Xlog:disable --enable-native-access=ALL-UNNAMED"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "$r = $env:GANGLION_ROOT; $t = (Get-Item -LiteralPath $env:JAR).LastWriteTime; Set-Location -LiteralPath $r; if (Get-ChildItem (Resolve-Path -Relative *\src\main) -Recurse -File | Where-Object LastWriteTime -gt $t) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building Ganglion... 1>&2
pushd "%GANGLION_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -pl cli -am package 1>&2
if errorlevel 1 (popd & exit /b 2)
popd
"%JAVA%" %FLAGS% "-XX:DumpLoadedClassList=%CLASSES%.list" -cp "%JAR%" dev.ganglion.cli.Rehearsal "%GANGLION_ROOT%examples" "%GANGLION_ROOT%cli\target\rehearsal" >nul 2>&1 && "%JAVA%" %FLAGS% -Xshare:dump "-XX:SharedClassListFile=%CLASSES%.list" "-XX:SharedArchiveFile=%CLASSES%" -cp "%JAR%" >nul 2>&1

:run
rem Ganglion prints UTF-8.
chcp 65001 >nul <nul
"%JAVA%" %FLAGS% "-XX:SharedArchiveFile=%CLASSES%" %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
