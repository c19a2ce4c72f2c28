file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC scholar_core)

# Each file in unit/ is a test program.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_sources)
  get_filename_component(program ${source} NAME_WE)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE test_support)
  add_test(NAME unit/${program} COMMAND ${program})
endforeach()

