add_executable(ties_test ties_test.c ../kit/wrong_sorts.c)
target_include_directories(ties_test PRIVATE ../kit)
target_link_libraries(ties_test PRIVATE test_support)
set_target_properties(ties_test PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

# The cases about ties must do the work alone, so that a wrong tie is never blamed on another case.
foreach(dialect IN ITEMS classic province)
  file(GLOB inputs CONFIGURE_DEPENDS ${cases}/${dialect}/*-tie*.in)
  add_test(NAME ties/${dialect} COMMAND ties_test ${dialect} ${inputs})
endforeach()
