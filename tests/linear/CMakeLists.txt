# Two files of the reader once more, each with its costly call renamed for the test to count.
add_library(counted_reader OBJECT ${PROJECT_SOURCE_DIR}/src/reader/joins.c
                                  ${PROJECT_SOURCE_DIR}/src/reader/wrapped.c)
target_include_directories(counted_reader PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(counted_reader PRIVATE lines_join=counted_lines_join
                                                  cells_of=counted_cells_of)
set_target_properties(counted_reader PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(linear_test linear_test.c)
target_link_libraries(linear_test PRIVATE counted_reader test_support)
set_target_properties(counted_reader linear_test
                      PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
add_test(NAME linear COMMAND linear_test)
