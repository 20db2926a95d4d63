#pragma once

#include "problem/folder/folder.hpp"
