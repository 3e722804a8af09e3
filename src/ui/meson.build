ui_dep = model_dep
