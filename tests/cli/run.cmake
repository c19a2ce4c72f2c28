# Runs one command and compares what it does with what it should do, byte for byte.
#   COMMAND  the command, as a list
#   INPUT    the file for its standard input
#   STATUS   the exit status that it must have
#   OUTPUT   the file that standard output must equal; if there is no such file, it must be empty
#   ERRORS   the same for standard error, which is not compared if this is empty
#   FOUND    the path, less an extension, at which to keep what it wrote
cmake_minimum_required(VERSION 3.20)

function(expect_same found_file wanted_file)
  file(READ "${found_file}" found HEX)
  set(wanted "")
  if(EXISTS "${wanted_file}")
    file(READ "${wanted_file}" wanted HEX)
  endif()
  if(NOT found STREQUAL wanted)
    file(READ "${found_file}" text LIMIT 2000)
    message(SEND_ERROR "${found_file} differs from ${wanted_file}:\n${text}")
  endif()
endfunction()

get_filename_component(folder "${FOUND}" DIRECTORY)
file(MAKE_DIRECTORY "${folder}")
execute_process(COMMAND ${COMMAND} INPUT_FILE "${INPUT}" RESULT_VARIABLE status
                OUTPUT_FILE "${FOUND}.out" ERROR_FILE "${FOUND}.err")
if(NOT status STREQUAL STATUS)
  message(SEND_ERROR "the exit status is ${status}, not ${STATUS}")
endif()
expect_same("${FOUND}.out" "${OUTPUT}")
if(ERRORS)
  expect_same("${FOUND}.err" "${ERRORS}")
endif()
