#pragma once

#include "format/contents.hpp"
