; The Windows installer: for one user, without an administrator. build.py gives the definitions.

Target ${KIND}
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; Reaches from one program to the other, which holds the same code.
ManifestDPIAware true
RequestExecutionLevel user

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\AgentTester"
!define WINDOW "$INSTDIR\agenttester-gui.exe"
!define COMMAND "$INSTDIR\agenttester.exe"

Name AgentTester
OutFile "${INSTALLER}"
BrandingText "AgentTester ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\AgentTester" ; The user's data is in $LOCALAPPDATA\AgentTester.
InstallDirRegKey HKCU "${KEY}" InstallLocation
!ifdef SIGN
  !finalize '${SIGN} "%1"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName AgentTester
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "AgentTester Setup"
VIAddVersionKey /LANG=0 LegalCopyright "© The AgentTester contributors. MIT licence."

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese

LangString OnPath ${LANG_ENGLISH} "Add the agenttester command to the PATH"
LangString OnPath ${LANG_GERMAN} "Befehl agenttester zum PATH hinzufügen"
LangString OnPath ${LANG_RUSSIAN} "Добавить команду agenttester в PATH"
LangString OnPath ${LANG_SIMPCHINESE} "将 agenttester 命令添加到 PATH"
LangString InUse ${LANG_ENGLISH} "AgentTester is running. Close it, then try again."
LangString InUse ${LANG_GERMAN} "AgentTester läuft noch. Schließen Sie das Programm und versuchen Sie es erneut."
LangString InUse ${LANG_RUSSIAN} "AgentTester запущен. Закройте его и повторите попытку."
LangString InUse ${LANG_SIMPCHINESE} "AgentTester 正在运行。请关闭后重试。"
LangString TooOld ${LANG_ENGLISH} "AgentTester needs 64-bit Windows 10 (version 1809) or later."
LangString TooOld ${LANG_GERMAN} "AgentTester benötigt Windows 10 (Version 1809) oder neuer mit 64 Bit."
LangString TooOld ${LANG_RUSSIAN} "Для AgentTester нужна 64-разрядная Windows 10 (версия 1809) или новее."
LangString TooOld ${LANG_SIMPCHINESE} "AgentTester 需要 64 位 Windows 10（1809 版）或更高版本。"
LangString DataStays ${LANG_ENGLISH} "AgentTester will be removed. Your workspaces and stored keys stay on this computer."
LangString DataStays ${LANG_GERMAN} "AgentTester wird entfernt. Ihre Arbeitsbereiche und gespeicherten Schlüssel bleiben auf diesem Computer."
LangString DataStays ${LANG_RUSSIAN} "AgentTester будет удалён. Ваши рабочие области и сохранённые ключи останутся на этом компьютере."
LangString DataStays ${LANG_SIMPCHINESE} "即将卸载 AgentTester。您的工作区和已保存的密钥会保留在此电脑上。"

; A running program's file cannot be opened for writing. Abort ends with exit code 2.
!macro RequireClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort "$(InUse)"
    ${EndIf}
  ${Loop}
!macroend

; Only a folder that is known to be ours is removed, since /D can name any.
!macro RemoveLibraries
  ${If} ${FileExists} "$INSTDIR\_internal\agenttester\*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

!macro ChangePath HOW
  ExecWait '"${WINDOW}" --installer-path ${HOW}'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section AgentTester
  SectionIn RO
  !insertmacro RequireClosed "${WINDOW}"
  !insertmacro RequireClosed "${COMMAND}"
  !insertmacro RemoveLibraries
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\AgentTester.lnk" "${WINDOW}"
  WriteRegStr HKCU "${KEY}" DisplayName AgentTester
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${KEY}" Publisher "The AgentTester contributors"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section /o "$(OnPath)" PathSection
  !insertmacro ChangePath add
  WriteRegDWORD HKCU "${KEY}" OnPath 1
SectionEnd

Section -
  ReadRegDWORD $0 HKCU "${KEY}" OnPath
  ${If} $0 = 1
  ${AndIfNot} ${SectionIsSelected} ${PathSection}
    !insertmacro ChangePath remove
    DeleteRegValue HKCU "${KEY}" OnPath
  ${EndIf}
SectionEnd

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Abort
  ${EndIf}
  ReadRegDWORD $0 HKCU "${KEY}" OnPath ; An upgrade keeps the earlier choice.
  ${GetParameters} $1
  ClearErrors
  ${GetOptions} " $1" " /PATH" $2
  ${IfNot} ${Errors}
  ${OrIf} $0 = 1
    !insertmacro SelectSection ${PathSection}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RequireClosed "${WINDOW}"
  !insertmacro RequireClosed "${COMMAND}"
  !insertmacro ChangePath remove
  !insertmacro RemoveLibraries
  Delete "${WINDOW}"
  Delete "${COMMAND}"
  Delete "$INSTDIR\uninstall.exe"
  Delete "$SMPROGRAMS\AgentTester.lnk"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
