# Built against the installed package by tests/package/install_test.cmake.
cmake_minimum_required(VERSION 3.22)
project(WholeHeader LANGUAGES CXX)

find_package(Gridwalk 1.0 REQUIRED)
add_executable(header header_1_0.cpp)
target_link_libraries(header PRIVATE Gridwalk::core)
