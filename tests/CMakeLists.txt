find_package(GTest REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)

add_library(wendgate_testing INTERFACE)
target_include_directories(wendgate_testing INTERFACE support)
target_link_libraries(wendgate_testing INTERFACE GTest::gtest_main rapidcheck fmt::fmt)
