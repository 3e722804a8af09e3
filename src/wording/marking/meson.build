wording_sources += files(
)
