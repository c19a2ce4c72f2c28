# Tests of what leaves the build folder: the one-file source, the installation and the packages.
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
  foreach(file IN ITEMS bin/scholar-try bin/scholar-gaps share/doc/scholar/LICENSE
                        share/doc/scholar/copyright share/man/man1/scholar.1
                        share/man/man1/scholar-try.1 share/man/man1/scholar-gaps.1
                        share/scholar/scholar.c
                        share/scholar/kit/mistakes share/scholar/kit/finding.awk
                        share/scholar/kit/judges share/scholar/kit/garbage.c
                        share/scholar/kit/files.awk share/scholar/kit/headers/assert.h
                        share/scholar/solutions/classic.c
                        share/scholar/cases/classic/60-total-at-its-highest.out)
    if(NOT EXISTS "${prefix}/${file}")
      message(FATAL_ERROR "${file} was not installed")
    endif()
  endforeach()
  run("${CMAKE_COMMAND}" -E compare_files "${CMAKE_CURRENT_LIST_DIR}/../scholar-try.1"
      "${prefix}/share/man/man1/scholar-try.1")
endfunction()

# expect_run(STATUS PATTERN COMMAND...), where PATTERN is for all that the command prints.
function(expect_run wanted pattern)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${work}" RESULT_VARIABLE status
                  OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(NOT status STREQUAL wanted OR NOT said MATCHES "${pattern}")
    message(FATAL_ERROR "${ARGN} ends with ${status}, and says: ${said}")
  endif()
endfunction()

function(test_file_io)
  expect_run(2 "^scholar: scholar.in: " ${FILE_IO})
  configure_file("${sample}.in" "${work}/scholar.in" COPYONLY)
  run(${FILE_IO})
  expect_sample_answer()
endfunction()

function(test_install)
  run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${work}/prefix")
  expect_installed("${work}/prefix")
endfunction()

# The README's first command builds only the program. Without optimisation that is quick.
function(test_install_after_first_command)
  run("${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}/../.." -B build -DCMAKE_BUILD_TYPE=Debug
      -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF -DBUILD_TESTING=OFF)
  run("${CMAKE_COMMAND}" --build build --config Debug -t scholar)
  run("${CMAKE_COMMAND}" --install build --config Debug --prefix "${work}/prefix")
  expect_installed("${work}/prefix")
endfunction()

function(test_scripts)
  run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${work}/my prefix")
  file(WRITE "${work}/mine/1.in" "1\nAda 83 50 N N 1\n")
  file(CREATE_LINK "my prefix/bin/scholar-try" "${work}/try" SYMBOLIC)
  file(CREATE_LINK "my prefix/bin/scholar-gaps" "${work}/gaps" SYMBOLIC)
  foreach(try IN ITEMS ./try "my prefix/bin/scholar-try")
    expect_run(1 "^FAIL 01-.*last-row-skipped.*academician 8000" "${try}"
               "${BUILD}/tests/kit/wrong" classic last-row-skipped)
  endforeach()
  file(WRITE "${work}/mine.c" "int main(void) { return 0; }\n")
  expect_run(1 "^(note: [^\n]*\n)?FAIL 01-[^\n]*: no output" ./try mine.c)
  expect_run(1 "add [^\n]*/share/scholar/cases/classic/60-" ./gaps mine)
endfunction()

# The two scripts are taken from the manual, so that it is the printed recipe that is tested.
function(test_kattis)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/../../src/scholar.1" manual)
  string(REPLACE "\\-" "-" manual "${manual}")
  foreach(script IN ITEMS build run)
    string(REGEX MATCH "\n.Pa ${script} :\n.Bd[^\n]*\n(([^.][^\n]*\n)+)" matched "${manual}")
    file(WRITE "${work}/validator/${script}" "${CMAKE_MATCH_1}")
    file(CHMOD "${work}/validator/${script}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
  file(COPY "${BUILD}/scholar.c" DESTINATION "${work}/validator")
  expect_run(2 "scholar" validator/run INPUT_FILE "${sample}.in") # not built, so no verdict
  run(validator/build)
  expect_run(42 "^$" validator/run INPUT_FILE "${sample}.in")
  expect_run(43 "8O" validator/run INPUT_FILE "${CMAKE_CURRENT_LIST_DIR}/../cli/files/typo.in")
endfunction()

function(test_deb)
  run("${CMAKE_CPACK_COMMAND}" --config "${BUILD}/CPackConfig.cmake" -C "${CONFIG}" -G DEB
      -B "${work}" -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF) # that search takes seconds
  file(GLOB package "${work}/*.deb")
  foreach(archive IN ITEMS "${package}" control.tar.gz data.tar.gz)
    run("${CMAKE_COMMAND}" -E tar xf "${archive}")
  endforeach()
  expect_installed("${work}/usr")
  expect_run(0 "Description: Scores[^\n]+\n scholar solves" "${CMAKE_COMMAND}" -E cat control)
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
