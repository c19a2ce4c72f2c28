foreach(dialect IN ITEMS classic province)
  add_executable(solution_${dialect} ${dialect}.c)
  add_ladder_test(solutions/${dialect} ${dialect} "" solution_${dialect})
endforeach()
