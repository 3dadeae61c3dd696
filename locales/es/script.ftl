notice-waiting = { $cause } Tus jugadas están guardadas y se volverán a enviar.
notice-waiting-here = { $cause } Deja esta página abierta y tus jugadas se volverán a enviar.
notice-no-answer = El servidor no responde.
notice-searching = Aún buscando un tablero sin azar…

game-paused = En pausa
game-pausing = Pausando…
game-resuming = Reanudando…
status-ready-to-flag = Estás en modo Bandera. Cambia a Abrir para empezar.

settings-saved = Guardado.
settings-not-saved = No se guardó, porque el servidor no responde.

tool-pause = Pausa
tool-resume = Seguir
review-play = Ver
review-pause = Pausa
copy-button = Copiar
copy-done = Copiado
copy-selected = Seleccionado

reading-neighbours = Fila { $row }, columna { $col }: { $square }. Alrededor: { $neighbours }.
reading-noted = { $name } { $note }
reading-up-left = arriba a la izquierda { $square }
reading-up = arriba { $square }
reading-up-right = arriba a la derecha { $square }
reading-left = izquierda { $square }
reading-right = derecha { $square }
reading-down-left = abajo a la izquierda { $square }
reading-down = abajo { $square }
reading-down-right = abajo a la derecha { $square }
reading-no-work = Ningún número tiene vecinas cubiertas.
reading-only-work = Este es el único número con vecinas cubiertas.
reading-covered = { square-covered }

analysis-unsent = El servidor no responde, así que la respuesta aún no incluye tus últimos cambios. Deja esta página abierta y se volverán a enviar.
race-offline = El servidor no responde, así que esto puede estar desactualizado.

upload-waiting = { $cause } Deja esta página abierta y el resto se volverá a enviar.
upload-stopped = { $cause } Archivos sin enviar: { $files }.
upload-no-file = Elige al menos un archivo.
sprint-unsent = El servidor no responde. Pulsa tu casilla otra vez.
