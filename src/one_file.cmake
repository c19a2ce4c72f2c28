# Joins the sources into one C file, which builds without CMake. Comments and layout stay.
#   SOURCES  the .c files, and INCLUDE the folder of their shared headers
#   VERSION  the program's version
#   OUTPUT   the file to write
cmake_minimum_required(VERSION 3.20)

# Appends `path` to `program`, after those of our headers that it needs and `seen` lacks.
function(append_source path)
  list(APPEND seen "${path}")
  get_filename_component(folder "${path}" DIRECTORY)
  file(READ "${path}" text)
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE ".*\"(.+)\"" "\\1" header "${include}")
    if(EXISTS "${INCLUDE}/${header}")
      set(header "${INCLUDE}/${header}")
    else()
      set(header "${folder}/${header}")
    endif()
    get_filename_component(header "${header}" ABSOLUTE)
    if(NOT header IN_LIST seen)
      append_source("${header}")
    endif()
  endforeach()
  string(REGEX REPLACE "#include \"[^\"]+\"\n+" "" text "${text}")
  file(RELATIVE_PATH name "${INCLUDE}/.." "${path}")
  set(program "${program}\n/* ======== ${name} ======== */\n\n${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
endfunction()

set(program "\
/* scholar as one C file, joined from its sources, under the MIT License. To build it:
 *     cc -std=c99 -O2 -o scholar scholar.c
 * Define SCHOLAR_FILE_IO to read scholar.in and write scholar.out. */
#define SCHOLAR_VERSION \"${VERSION}\"
")
foreach(source IN LISTS SOURCES)
  append_source("${source}")
endforeach()
file(WRITE "${OUTPUT}" "${program}")
