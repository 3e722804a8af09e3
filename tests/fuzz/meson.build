# tests/fuzz/run links it with libFuzzer. Here it only meets the compiler's and clang-tidy's checks.
static_library('fuzz-reader', 'fuzz-reader.c', dependencies: wording_dep)
