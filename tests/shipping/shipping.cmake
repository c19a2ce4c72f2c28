# Tests of what leaves the build folder: the one-file source, the installation and the package.
#   NAME     the test to run
#   BUILD    the build folder, and CONFIG its configuration
#   FILE_IO  the command for the one-file source built with SCHOLAR_FILE_IO, as a list
cmake_minimum_required(VERSION 3.20)

set(sample "${CMAKE_CURRENT_LIST_DIR}/../cli/files/sample")
set(work "${BUILD}/tests/shipping/${NAME}")

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect_sample_answer)
  run("${CMAKE_COMMAND}" -E compare_files "${sample}.out" scholar.out)
endfunction()

function(expect_installed prefix)
  run("${prefix}/bin/scholar" "${sample}.in" OUTPUT_FILE "${work}/scholar.out")
  expect_sample_answer()
  file(GLOB_RECURSE files RELATIVE "${prefix}" "${prefix}/*")
  if(NOT files MATCHES "^bin/scholar[.ex]*;share/doc/scholar/LICENSE;share/man/man1/scholar.1$")
    message(FATAL_ERROR "these were installed: ${files}")
  endif()
endfunction()

function(test_file_io)
  execute_process(COMMAND ${FILE_IO} WORKING_DIRECTORY "${work}" RESULT_VARIABLE status
                  ERROR_VARIABLE errors)
  if(NOT status EQUAL 2 OR NOT errors MATCHES "^scholar: scholar.in: ")
    message(FATAL_ERROR "without scholar.in, the status is ${status} and it says: ${errors}")
  endif()
  configure_file("${sample}.in" "${work}/scholar.in" COPYONLY)
  run(${FILE_IO})
  expect_sample_answer()
endfunction()

function(test_install)
  run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${work}/prefix")
  expect_installed("${work}/prefix")
endfunction()

function(test_package)
  run("${CMAKE_CPACK_COMMAND}" --config "${BUILD}/CPackConfig.cmake" -C "${CONFIG}" -G TGZ
      -B "${work}")
  file(GLOB archive "${work}/*.tar.gz")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${work}/unpacked")
  file(GLOB prefix "${work}/unpacked/*")
  expect_installed("${prefix}")
endfunction()

file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${work}")
cmake_language(CALL test_${NAME})
