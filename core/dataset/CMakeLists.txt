lineup_core(dataset core_image)
