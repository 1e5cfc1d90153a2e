include(layer.cmake)

# Each folder uses only folders above it.
srmjudge_layer(posix)
srmjudge_layer(values posix fmt::fmt nlohmann_json::nlohmann_json)
srmjudge_layer(problem values)
srmjudge_layer(source posix fmt::fmt)

if(SRMJUDGE_TESTS)
    add_subdirectory(tests)
endif()
