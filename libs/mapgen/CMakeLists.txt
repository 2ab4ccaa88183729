wendgate_module(mapgen USES core)

# Highway's headers alone: see src/heights/kernels.cpp. Its debug checks would need the library.
pkg_check_modules(wendgate_hwy REQUIRED libhwy)
target_include_directories(wendgate_mapgen SYSTEM PRIVATE ${wendgate_hwy_INCLUDE_DIRS})
target_compile_definitions(wendgate_mapgen PRIVATE HWY_IS_DEBUG_BUILD=0)
