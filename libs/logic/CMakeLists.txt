find_package(nlohmann_json REQUIRED)
wendgate_module(logic USES core PRIVATE nlohmann_json::nlohmann_json)
