# A CMake project that uses an installed portsim.
cmake_minimum_required(VERSION 3.16)
project(consumer C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(portsim REQUIRED IMPORTED_TARGET portsim>=1.0)
pkg_check_modules(portsim_core REQUIRED IMPORTED_TARGET portsim-core>=1.0)

add_executable(tiny_cli ../../../examples/tiny_cli.c)
target_link_libraries(tiny_cli PkgConfig::portsim)
add_executable(cost_model ../../../examples/cost_model.c)
target_link_libraries(cost_model PkgConfig::portsim_core)
