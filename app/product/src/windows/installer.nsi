; Installs Fivefold for one user. The build defines VERSION, COMPRESSION, FILES (the folder to install), OUT and REMOVALS.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
; Most of what it holds is compressed already.
SetCompressor zlib
!if ${COMPRESSION} = 0
  SetCompress off
!endif
Name "Fivefold"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Fivefold"
InstallDirRegKey HKCU "Software\Fivefold" "Folder"
BrandingText "Fivefold ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Fivefold"
!define TYPE "Fivefold.Record"
!define MUI_ICON "fivefold.ico"
!define MUI_UNICON "fivefold.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Fivefold.exe"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Running ${LANG_ENGLISH} "Fivefold or its engine is still running. Close it, and then try again."
LangString Running ${LANG_SIMPCHINESE} "Fivefold 或它的引擎仍在运行。请先关闭，再重试。"
LangString TooOld ${LANG_ENGLISH} "Fivefold needs 64-bit Windows 10 or later."
LangString TooOld ${LANG_SIMPCHINESE} "Fivefold 需要 64 位的 Windows 10 或更高版本。"
LangString Record ${LANG_ENGLISH} "Gomoku or Renju record"
LangString Record ${LANG_SIMPCHINESE} "五子棋棋谱"

; Fivefold is offered under Open With, and becomes nobody's default by itself.
!macro Offer ending
  WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" "${TYPE}" ""
!macroend

!macro Withdraw ending
  DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" "${TYPE}"
!macroend

!macro ForEachEnding action
  !insertmacro ${action} ".json"
  !insertmacro ${action} ".lib"
  !insertmacro ${action} ".pos"
  !insertmacro ${action} ".psq"
  !insertmacro ${action} ".rif"
  !insertmacro ${action} ".sgf"
!macroend

; Windows lets nobody write to a library that is in use, and all three programs use this one.
!macro AwaitClosing
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\bin\server\jvm.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\bin\server\jvm.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro AwaitClosing
  ; The earlier version knows its own files. A library of its that stayed behind would be loaded too.
  ${If} ${FileExists} "$INSTDIR\Uninstall Fivefold.exe"
    ExecWait '"$INSTDIR\Uninstall Fivefold.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall Fivefold.exe"
  File /r "${FILES}/*"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Fivefold.lnk" "$INSTDIR\Fivefold.exe"

  WriteRegStr HKCU "Software\Fivefold" "Folder" "$INSTDIR"
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(Record)"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\Fivefold.exe,0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\Fivefold.exe" "%1"'
  !insertmacro ForEachEnding Offer

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Fivefold"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\Fivefold.exe"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall Fivefold.exe"'
  WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\Uninstall Fivefold.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
  !insertmacro TellExplorer
SectionEnd

; It removes each file by name, so that whatever the user has saved among them stays.
Section Uninstall
  !insertmacro AwaitClosing
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall Fivefold.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Fivefold.lnk"
  !insertmacro ForEachEnding Withdraw
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  DeleteRegKey HKCU "Software\Fivefold"
  !insertmacro TellExplorer
SectionEnd
