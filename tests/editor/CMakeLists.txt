lineup_test(editor_test UI LINKS core_catalog ui_editor)
