cmake_minimum_required(VERSION 3.20)

project(scholar VERSION 8.0.0 LANGUAGES C
        DESCRIPTION "Scores a roster of students against five scholarship rules")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# The reader's layers are small functions in separate files, which only the linker can inline.
if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

# Without this, an edit anywhere can move the fast path's code and change its speed by a tenth.
add_compile_options($<$<C_COMPILER_ID:GNU,Clang>:-falign-functions=64>)

# The source holds Chinese text, which MSVC would otherwise read in the system's code page.
add_compile_options($<$<C_COMPILER_ID:MSVC>:/utf-8>)

# Everything but main.c is a library, so that tests can link it.
set(core_sources
    src/check.c src/diagnostic.c src/options.c src/rules.c src/source.c src/text.c
    src/reader/cells.c src/reader/columns.c src/reader/decode.c src/reader/extremes.c
    src/reader/fault.c src/reader/flags.c src/reader/header.c src/reader/items.c
    src/reader/joins.c src/reader/lines.c src/reader/lost.c src/reader/plain.c
    src/reader/reader.c src/reader/row.c src/reader/spelling.c src/reader/split.c
    src/reader/statistics.c src/reader/title.c src/reader/values.c src/reader/wrapped.c
    src/report/detail.c src/report/report.c)
list(TRANSFORM core_sources PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(scholar_core STATIC ${core_sources})
target_include_directories(scholar_core PUBLIC include)
target_compile_definitions(scholar_core PUBLIC SCHOLAR_VERSION="${PROJECT_VERSION}")

add_executable(scholar src/main.c)
target_link_libraries(scholar PRIVATE scholar_core)

# Building the program makes the one-file source too, so that it can always be installed.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.h src/*.h)
set(one_file ${PROJECT_BINARY_DIR}/scholar.c)
add_custom_command(OUTPUT ${one_file}
                   COMMAND ${CMAKE_COMMAND} "-DSOURCES=${core_sources};${PROJECT_SOURCE_DIR}/src/main.c"
                           -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DVERSION=${PROJECT_VERSION}
                           -DOUTPUT=${one_file} -P ${PROJECT_SOURCE_DIR}/src/one_file.cmake
                   DEPENDS src/one_file.cmake src/main.c ${core_sources} ${headers} VERBATIM)
add_custom_target(one_file_source DEPENDS ${one_file})
add_dependencies(scholar one_file_source)

include(GNUInstallDirs)
install(TARGETS scholar)
install(FILES src/scholar.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright) # Debian's name for it

foreach(script IN ITEMS try gaps)
  install(PROGRAMS tests/${script} TYPE BIN RENAME scholar-${script})
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/scholar-gaps.1 ".so man1/scholar-try.1\n") # they share a page
install(FILES tests/scholar-try.1 ${PROJECT_BINARY_DIR}/scholar-gaps.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
# The scripts look for this folder from where they are, so an installation can be moved.
cmake_path(SET data NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/scholar)
install(DIRECTORY tests/cases tests/kit tests/solutions DESTINATION ${data}
        REGEX "CMakeLists.txt$|prove.cmake$" EXCLUDE)
install(FILES ${one_file} DESTINATION ${data})

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The scholar authors")
set(CPACK_PACKAGE_DESCRIPTION "\
scholar solves the NOIP 2005 task of that name, from a judge's file or a
spreadsheet, and says exactly what is wrong with a bad one. scholar-try finds
the mistake in a student's solution, and scholar-gaps finds the mistakes that
a set of test files would let through.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
# Where this tool is at hand, the package says which C library it needs.
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
