ui_tests += {
}
