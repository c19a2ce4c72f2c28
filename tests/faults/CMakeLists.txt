# The whole program once more, with faults.h ahead of each file.
add_library(faulty_scholar OBJECT ${PROJECT_SOURCE_DIR}/src/main.c ${core_sources})
target_include_directories(faulty_scholar PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(faulty_scholar PRIVATE REPLACE_WITH_FAULTY SCHOLAR_VERSION="${PROJECT_VERSION}")
target_compile_options(faulty_scholar PRIVATE $<IF:$<BOOL:${MSVC}>,/FI,-include>
                                              ${CMAKE_CURRENT_SOURCE_DIR}/faults.h)
# Lint tools should see each source once, as it really is.
set_target_properties(faulty_scholar PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(faults_test faults_test.c)
target_link_libraries(faults_test PRIVATE faulty_scholar test_support)
add_test(NAME faults COMMAND faults_test ${PROJECT_SOURCE_DIR}/tests/cli/files/sample.in)
