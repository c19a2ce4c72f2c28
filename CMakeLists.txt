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

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
