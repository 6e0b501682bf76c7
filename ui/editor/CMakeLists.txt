find_package(KF6SyntaxHighlighting REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

lineup_ui(editor ui_theme KF6::SyntaxHighlighting "${QSCINTILLA_LIBRARY}")
