; The Windows installer. It installs for one user, so it needs no administrator.
; .ci/release defines VERSION, FOLDER (the files to install), ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Kings & Valleys"
!define APP "$INSTDIR\kings-and-valleys.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\kings-and-valleys"

Name "${NAME}" "Kings && Valleys"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\kings-and-valleys"
BrandingText "Kings && Valleys ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Spanish

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${APP}"
    WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${APP}"
    WriteRegStr HKCU "${KEY}" Publisher "The ${NAME} authors"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

; It deletes only the kinds of file that were installed. Games and settings stay, even those that were saved in this folder.
Section Uninstall
    Delete "${APP}"
    Delete "$INSTDIR\kav.exe"
    Delete "$INSTDIR\uninstall.exe"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\CHANGELOG.md"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
    Delete "$INSTDIR\assets\fonts\OFL.txt"
    Delete "$INSTDIR\docs\images\*.png"
    Delete "$INSTDIR\docs\manual\*.md"
    Delete "$INSTDIR\docs\*.md"
    RMDir "$INSTDIR\assets\fonts"
    RMDir "$INSTDIR\assets"
    RMDir "$INSTDIR\docs\images"
    RMDir "$INSTDIR\docs\manual"
    RMDir "$INSTDIR\docs"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
