player-title = Tu nombre y tus datos
player-intro = No hay cuentas. Una cookie le dice a este sitio qué partidas son tuyas.
player-name-heading = Nombre
player-name-label = Tu nombre
player-name-help-html = Con un nombre, tus victorias, también las anteriores, entran en la <a href="{ $link }">clasificación</a>, donde cualquiera puede ver su repetición. Bórralo para salir de ella.
player-key-heading = Clave
player-has-key = Tienes una clave. Si nunca la viste, la perdiste o alguien más la conoce, cámbiala. La anterior dejará de funcionar.
player-replace-key = Cambiar mi clave
player-sign-out-others = Cerrar también la sesión en mis otros dispositivos.
player-sign-out-heading = ¿Dejas este dispositivo?
player-confirm-sign-out = Tengo mi clave, que es la única forma de recuperar mis partidas.
player-sign-out = Cerrar sesión aquí
player-no-key = Una clave secreta es un código que funciona como una contraseña. Lleva tus partidas y tus récords a otro dispositivo, y los recupera en este si se borran las cookies.
player-make-key = Crear mi clave
player-sign-in-heading = ¿Vienes de otro dispositivo?
key-label = Tu clave
player-sign-in = Iniciar sesión
player-data-heading = Tus datos
player-export = Descargar mis partidas en CSV
player-confirm-delete = Borrar para siempre mi nombre, mi clave, mis ajustes y mis partidas, en todos los dispositivos.
player-delete = Borrar todo
player-backups = Al borrar, tus datos se eliminan de este sitio. No se tocan las copias de seguridad que la administración hizo antes, y el servidor guarda una copia durante { $days } días tras una actualización o una restauración.

player-name-saved = Guardado.
player-signed-in = Tus partidas y tus récords ya están aquí.
player-key-kept = Tu clave no se cambió, porque ya creaste una nueva después de abrir esa página.
player-signed-out = Cerraste la sesión. Escribe tu clave para recuperar tus partidas y tus récords.
player-deleted = Tus datos se borraron de este sitio. Pueden seguir en copias de seguridad que la administración hizo antes, y hasta { $days } días en la copia que el servidor guarda tras una actualización o una restauración.
player-not-confirmed = Marca la confirmación para borrar todo.
player-key-malformed = Una clave tiene cuatro grupos de cinco letras y dígitos.
player-key-unknown = Ningún perfil tiene esa clave. Puede que esté mal escrita o que se haya cambiado.

key-title = Tu clave
key-warning = Guárdala bien: solo se muestra esta vez. Quien la tenga puede jugar en tu nombre y borrar tus partidas.
key-instructions = En tu otro dispositivo, abre «Tú», luego «Perfil», y escribe ahí la clave.
key-others-signed-out = Se cerró la sesión en tus otros dispositivos.
key-kept = Ya la guardé

merge-title = Dos perfiles
merge-heading = Este navegador ya tiene un perfil
merge-join-heading = Los dos son míos
merge-join-help = Todas las partidas pasan a un solo perfil, y no se puede deshacer. Se conservan el nombre y los ajustes asociados a la clave.
merge-second-attempts =
    { $boards ->
        [one] Ambos participaron en un mismo tablero diario o reto.
       *[other] Ambos participaron en los mismos { $boards } tableros diarios o retos.
    } Solo contará el intento que empezó antes. El otro queda en tu historial como partida repetida.{ $wins ->
        [0] { "" }
        [one] { " " }Eso quita { $wins } victoria de los resultados.
       *[other] { " " }Eso quita { $wins } victorias de los resultados.
    }
merge-puzzles = Acertijos respondidos: { $puzzles }.
merge-join = Unirlos
merge-leave-heading = Son dos personas
merge-leave-with-key = El perfil de este navegador queda como está, y se recupera con su propia clave.
merge-leave-without-key = El perfil de este navegador no tiene clave, así que sus partidas quedarían inaccesibles para siempre.
merge-make-key = Crear antes una clave para este perfil
merge-leave = Cambiar sin unirlos
merge-here-html = En este navegador: { merge-player-html }.
merge-there-html = Con esa clave: { merge-player-html }.
merge-player-html =
    { $has_name ->
        [yes] <b><bdi>{ $name }</bdi></b>
       *[no] sin nombre
    }, { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
