# What the judge starts, or links into a solution: the hosts and the C++ runtime.

# A host forks once for each case, so it holds only the code that it uses.
foreach(target posix sandbox host languages_cpp_runtime)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
endforeach()
set_source_files_properties(sandbox/call_filter.cpp host/host.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

function(srmjudge_helper target)
    target_link_options(${target} PRIVATE -Wl,--gc-sections,--as-needed)
    foreach(kind RUNTIME LIBRARY ARCHIVE)
        set_target_properties(${target} PROPERTIES ${kind}_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${helpers})
    endforeach()
    add_dependencies(srmjudge ${target})
    install(TARGETS ${target} DESTINATION ${helpers})
endfunction()

add_executable(srmjudge-exec host/exec_main.cpp)
target_link_libraries(srmjudge-exec PRIVATE host -static-libstdc++ -static-libgcc)
srmjudge_helper(srmjudge-exec)

# An interpreter may have its own libstdc++, so this one's stays private.
add_library(srmjudge-host MODULE host/module_main.cpp)
target_link_libraries(srmjudge-host PRIVATE host -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL)
srmjudge_helper(srmjudge-host)

add_executable(srmjudge-load languages/cpp/runtime/loader_main.cpp)
target_link_libraries(srmjudge-load PRIVATE languages_cpp_runtime ${CMAKE_DL_LIBS})
srmjudge_helper(srmjudge-load)

add_library(srmjudge-runtime STATIC languages/cpp/runtime/executable_main.cpp $<TARGET_OBJECTS:languages_cpp_runtime>)
target_link_libraries(srmjudge-runtime PRIVATE languages_cpp_runtime)
srmjudge_helper(srmjudge-runtime)

configure_file(languages/cpp/runtime/exports.map ${PROJECT_BINARY_DIR}/${helpers}/exports.map COPYONLY)
install(FILES languages/cpp/runtime/exports.map DESTINATION ${helpers})
