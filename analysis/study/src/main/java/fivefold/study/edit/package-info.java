/** Every change to a study, as plain data, and the history that undoes them. */
@NullMarked
package fivefold.study.edit;

import org.jspecify.annotations.NullMarked;
