#pragma once

#include "format/simplifications.hpp"
