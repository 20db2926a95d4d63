#pragma once

#include "cli/problem_choice.hpp"
