lineup_test(editor_test UI LINKS ui_editor)
