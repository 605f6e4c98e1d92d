/** Finds a position in a tree under any rotation, mirror or move order, and what is stored as following it. */
@NullMarked
package fivefold.study.library;

import org.jspecify.annotations.NullMarked;
