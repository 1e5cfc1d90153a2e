include(layer.cmake)

# A build tree is laid out as an installation is, so the judge finds its parts the same way in both.
set(helpers libexec/srmjudge)
set(data share/srmjudge)

# Each folder uses only folders above it.
srmjudge_layer(posix)
srmjudge_layer(values posix fmt::fmt nlohmann_json::nlohmann_json)
srmjudge_layer(problem values)
srmjudge_layer(source posix fmt::fmt)
srmjudge_layer(importers problem source gumbo)
srmjudge_layer(sandbox posix seccomp)
srmjudge_layer(host sandbox)
srmjudge_layer(cache posix sodium)
srmjudge_layer(languages problem source host cache)
srmjudge_layer(languages/cpp/runtime host)
srmjudge_layer(languages/cpp languages)
srmjudge_layer(languages/java languages)
srmjudge_layer(languages/python languages)
srmjudge_layer(results values)
srmjudge_layer(judging languages_cpp languages_java languages_python results Threads::Threads)
srmjudge_layer(stress judging)
srmjudge_layer(workspace judging importers)
srmjudge_layer(reports results)
srmjudge_layer(reports/html reports)
srmjudge_layer(cli stress workspace reports_html CLI11::CLI11)

target_compile_definitions(cli PRIVATE SRMJUDGE_VERSION="${PROJECT_VERSION}")
# Reading options is quick at any level, and CLI11 is slow to optimise.
target_compile_options(cli PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(srmjudge cli/main.cpp)
target_link_libraries(srmjudge PRIVATE cli)
set_target_properties(srmjudge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
install(TARGETS srmjudge DESTINATION bin)

include(helpers.cmake)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${data})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/testcases ${PROJECT_BINARY_DIR}/${data}/testcases SYMBOLIC)
install(DIRECTORY ../testcases/ChristmasSnake ../testcases/CornersGame DESTINATION ${data}/testcases)

add_custom_command(TARGET srmjudge POST_BUILD
    COMMAND srmjudge --man-page > srmjudge.1
    COMMAND srmjudge --bash-completion > srmjudge.bash)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/srmjudge.1 DESTINATION share/man/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/srmjudge.bash DESTINATION share/bash-completion/completions RENAME srmjudge)

if(SRMJUDGE_TESTS)
    add_subdirectory(tests)
endif()
