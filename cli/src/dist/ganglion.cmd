@echo off
rem Runs Ganglion on the Java runtime that lies beside this script.
setlocal
set "JAVA=%~dp0runtime\bin\java.exe"
set "JAR=%~dp0lib\ganglion.jar"
set "CLASSES=%~dp0lib\ganglion.jsa"
set "FLAGS=-XX:+UseSerialGC -XX:-UsePerfData -Xss8m -Xlog:disable --enable-native-access=ALL-UNNAMED"
rem Class-data sharing halves the start-up time. Its archive holds only for the place where it was made.
if not exist "%~dp0lib\rehearsal" mkdir "%~dp0lib\rehearsal" 2>nul && "%JAVA%" %FLAGS% "-XX:DumpLoadedClassList=%CLASSES%.list" -cp "%JAR%" dev.ganglion.cli.Rehearsal "%~dp0examples" "%~dp0lib\rehearsal" >nul 2>&1 <nul && "%JAVA%" %FLAGS% -Xshare:dump "-XX:SharedClassListFile=%CLASSES%.list" "-XX:SharedArchiveFile=%CLASSES%" -cp "%JAR%" >nul 2>&1
rem Ganglion prints UTF-8.
chcp 65001 >nul <nul
"%JAVA%" %FLAGS% "-XX:SharedArchiveFile=%CLASSES%" %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
