add_executable(wendgate_catalogue catalogue.cpp)
target_include_directories(wendgate_catalogue PRIVATE ${PROJECT_SOURCE_DIR}/libs/mapgen/src)
target_link_libraries(wendgate_catalogue
  PRIVATE wendgate::api wendgate::formats wendgate::script wendgate::worldgen fmt::fmt)
wendgate_warnings(wendgate_catalogue)

# After a change that is meant to give other worlds: build/release/tests/catalogue/wendgate_catalogue > docs/seeds.txt
add_test(NAME catalogue WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND sh -c [["$@" | diff docs/seeds.txt -]] sh
    ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:wendgate_catalogue>)
