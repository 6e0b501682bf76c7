lineup_test(stage_test UI PROCESS LINKS ui_window)
lineup_run(stage_bundle_test vm stage_test theWindowMakesABundleAndOpensIt)
