cmake_minimum_required(VERSION 3.20)

file(STRINGS src/options.h version_line REGEX "define SCHOLAR_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(scholar VERSION ${version} LANGUAGES C
        DESCRIPTION "Scores a roster of students against five scholarship rules")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# Everything but main.c is a library, so that tests can link it.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER core_sources EXCLUDE REGEX "/main\\.c$")
add_library(scholar_core STATIC ${core_sources})
target_include_directories(scholar_core PUBLIC include)

add_executable(scholar src/main.c)
target_link_libraries(scholar PRIVATE scholar_core)

set(one_file ${PROJECT_BINARY_DIR}/scholar.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.h src/*.h)
add_custom_command(OUTPUT ${one_file}
                   COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${one_file}
                           -P ${PROJECT_SOURCE_DIR}/src/one_file.cmake
                   DEPENDS src/one_file.cmake src/main.c ${core_sources} ${headers} VERBATIM)
add_custom_target(one_file_source ALL DEPENDS ${one_file})

include(GNUInstallDirs)
install(TARGETS scholar)
install(FILES src/scholar.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The scholar authors")
set(CPACK_STRIP_FILES ON)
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
