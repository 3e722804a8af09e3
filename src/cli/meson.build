cli_dep = model_dep
