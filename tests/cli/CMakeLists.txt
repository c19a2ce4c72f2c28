# Each files/NAME.in is a test. As standard input it must give NAME.out and NAME.err, where a
# missing file stands for no output, and status 1 if NAME.err holds an error.
file(GLOB inputs CONFIGURE_DEPENDS files/*.in)
foreach(input IN LISTS inputs)
  get_filename_component(name ${input} NAME_WE)
  set(stem ${CMAKE_CURRENT_SOURCE_DIR}/files/${name})
  set(status 0)
  if(EXISTS ${stem}.err)
    file(STRINGS ${stem}.err errors REGEX ": error: ")
    list(LENGTH errors status)
  endif()
  add_run_test(cli/${name}.in TARGET scholar INPUT ${input}
               STATUS ${status} OUTPUT ${stem}.out ERRORS ${stem}.err)
endforeach()

# So is each call of this, which runs in files/ with tie.in as standard input.
function(cli name arguments status output errors)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(GENERATE OUTPUT ${stem}.out CONTENT "${output}" NEWLINE_STYLE LF)
  file(GENERATE OUTPUT ${stem}.err CONTENT "${errors}" NEWLINE_STYLE LF)
  separate_arguments(arguments UNIX_COMMAND "${arguments}")
  add_run_test(cli/${name} TARGET scholar ARGS ${arguments}
               INPUT ${CMAKE_CURRENT_SOURCE_DIR}/files/tie.in
               STATUS ${status} OUTPUT ${stem}.out ERRORS ${stem}.err)
endfunction()

set(tie "Zoe\n2000\n4850\n")
set(sample "Ada\n15000\n28700\n")
set(typo "typo.in:3:5: error: final score: expected a number, found \"8O\"\n")
set(missing "scholar: no.in: No such file or directory\n")
set(try "(try --help)\n")

cli(version "--version --frob" 0 "scholar ${PROJECT_VERSION}\n" "")
cli(version-among-letters "-sVx" 0 "scholar ${PROJECT_VERSION}\n" "")
cli(summary "--summary province.in" 0 "Ada\n15000\n30850\n" "")
cli(ties "-t --ties" 0 "Zoe Amy\n2000\n" "")
cli(ignore-count "short.in -si" 0 "Ada\n15000\n15000\n" "")
cli(list "--list" 0 "Zoe\t2000\texcellence\nMid\t850\tcontribution\nAmy\t2000\texcellence\n" "")
cli(list-until-error "typo.in -li" 1 "Ada\t15000\tacademician,may-fourth,excellence,western\n" "${typo}")
cli(explain "--explain -i short.in" 0 [[
Ada 15000
  academician 8000: final score 92 > 80, papers 1 > 0
  may-fourth 4000: final score 92 > 85, class score 81 > 80
  excellence 2000: final score 92 > 90
  western 1000: final score 92 > 85, is western
  contribution 0: class score 81 > 80, is not leader
]] "")
cli(fatal-warnings "sheet.in --fatal-warnings sample.in" 1 "Tao Ran\n8850\n13700\n${sample}"
    "sheet.in:1:1: warning: skipped 1 line as a title, starting with \"Awards,,,,,,\"\n")
cli(fatal-warnings-with-none "--fatal-warnings -ti" 0 "Zoe Amy\n2000\n" "")
cli(fatal-warnings-under-a-failure "--fatal-warnings -c no.in" 2 "" "${missing}")
cli(files-and-dash "sample.in - sample.in" 0 "${sample}${tie}${sample}" "")
cli(bad-file-then-good "typo.in sample.in" 1 "${sample}" "${typo}")
cli(highest-status "no.in typo.in -" 2 "${tie}" "${missing}${typo}")
cli(end-of-options "-- -t" 2 "" "scholar: -t: No such file or directory\n")
cli(unknown-option "sample.in --frob" 2 "" "scholar: unknown option \"--frob\" ${try}")
cli(unknown-letter "-sx" 2 "" "scholar: unknown option \"-x\" ${try}")
cli(dash-among-letters "-s-" 2 "" "scholar: unknown option \"--\" ${try}")
cli(check "--check sample.in province.in" 0 "" "")
cli(check-crlf "-c crlf.in" 1 "" [[
crlf.in:1:2: error: expected each line to end in LF, found CRLF
crlf.in:5:16: error: expected each line to end in LF, found the end of input
]])
cli(check-classic "-c --check=classic sample.in --check" 0 "" "")
cli(check-province "--check=province province.in sample.in" 1 ""
    "sample.in:2:1: error: this row is in the classic dialect, but its case must be in the province one\n")
cli(check-two-dialects "--check=classic --check=province" 2 ""
    "scholar: --check=classic cannot be used with --check=province ${try}")
cli(check-unknown-dialect "--check=luogu" 2 ""
    "scholar: unknown option \"--check=luogu\" (try --check=classic or --check=province)\n")
cli(check-ignoring-count "-ic" 2 "" "scholar: --check cannot be used with --ignore-count ${try}")
cli(two-reports "-st" 2 "" "scholar: --summary cannot be used with --ties ${try}")

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  foreach(name IN ITEMS help folder full-disk closed-output closed-pipe endless-garbage
                        message-order explain-answers many-rows many-ties small-stack)
    add_test(NAME system/${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/files
             COMMAND sh ../system.sh $<TARGET_FILE:scholar> ${name})
    set_tests_properties(system/${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
  endforeach()
endif()
