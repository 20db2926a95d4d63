#pragma once

#include "problem/folder/input_rules.hpp"
