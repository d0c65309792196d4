<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
  <context>
    <name>kiosk</name>
    <message>
      <source>1 day</source>
      <translation>1 día</translation>
    </message>
    <message>
      <source>1 to 6 months</source>
      <translation>De 1 a 6 meses</translation>
    </message>
    <message>
      <source>1 year</source>
      <translation>1 año</translation>
    </message>
    <message>
      <source>1. Stick the marker around the lesion.</source>
      <translation>1. Pegue el marcador alrededor de la lesión.</translation>
    </message>
    <message>
      <source>2 weeks</source>
      <translation>2 semanas</translation>
    </message>
    <message>
      <source>2. Fix the thermal camera square to the skin, with some uncooled skin in view.</source>
      <translation>2. Fije la cámara térmica perpendicular a la piel, con algo de piel sin enfriar a la vista.</translation>
    </message>
    <message>
      <source>3 months</source>
      <translation>3 meses</translation>
    </message>
    <message>
      <source>3. Have cold air ready. Do not use ice or alcohol.</source>
      <translation>3. Tenga listo el aire frío. No use hielo ni alcohol.</translation>
    </message>
    <message>
      <source>6 months</source>
      <translation>6 meses</translation>
    </message>
    <message>
      <source>6 to 12 months</source>
      <translation>De 6 a 12 meses</translation>
    </message>
    <message>
      <source>7 mm or more</source>
      <translation>7 mm o más</translation>
    </message>
    <message>
      <source>7-point checklist</source>
      <translation>Lista de 7 puntos</translation>
    </message>
    <message>
      <source>A PIN has 6 digits.</source>
      <translation>El PIN tiene 6 dígitos.</translation>
    </message>
    <message>
      <source>A Wi-Fi password has 8 to 63 characters, without accents.</source>
      <translation>Una contraseña de Wi-Fi tiene de 8 a 63 caracteres, sin acentos.</translation>
    </message>
    <message>
      <source>A backup is overdue</source>
      <translation>La copia de seguridad está atrasada</translation>
    </message>
    <message>
      <source>A backup opens with the passwords and the recovery code of the day it was made.</source>
      <translation>Una copia se abre con las contraseñas y el código de recuperación del día en que se hizo.</translation>
    </message>
    <message>
      <source>A carcinoma cannot be ruled out.</source>
      <translation>No se puede descartar un carcinoma.</translation>
    </message>
    <message>
      <source>A clinician will review your skin check</source>
      <translation>Un profesional valorará su revisión</translation>
    </message>
    <message>
      <source>A colleague has unsaved work on this kiosk. It will be lost.</source>
      <translation>Un colega tiene trabajo sin guardar en este quiosco. Se perderá.</translation>
    </message>
    <message>
      <source>A lesion that was not biopsied has no margins.</source>
      <translation>Una lesión sin biopsia no tiene márgenes.</translation>
    </message>
    <message>
      <source>A lesion to watch needs a follow-up date.</source>
      <translation>Una lesión en vigilancia necesita fecha de control.</translation>
    </message>
    <message>
      <source>A model was fitted to another {name} model. Train it again.</source>
      <translation>Un modelo se ajustó a otro modelo {name}. Entrénelo de nuevo.</translation>
    </message>
    <message>
      <source>A network printer needs an ipps:// address, which is encrypted.</source>
      <translation>Una impresora de red necesita una dirección ipps://, que va cifrada.</translation>
    </message>
    <message>
      <source>A password needs 12 characters or more.</source>
      <translation>La contraseña necesita 12 caracteres o más.</translation>
    </message>
    <message>
      <source>A photo could not be read.</source>
      <translation>No se pudo leer una foto.</translation>
    </message>
    <message>
      <source>A question left open does not raise the risk.</source>
      <translation>Una pregunta sin responder no aumenta el riesgo.</translation>
    </message>
    <message>
      <source>A referral is overdue after more than this many days.</source>
      <translation>Una derivación se atrasa cuando pasan más de estos días.</translation>
    </message>
    <message>
      <source>A research aid, not a certified medical device.</source>
      <translation>Ayuda para investigación; no es un producto sanitario certificado.</translation>
    </message>
    <message>
      <source>A result dated before this referral is not its outcome.</source>
      <translation>Un resultado con fecha anterior a esta derivación no es su desenlace.</translation>
    </message>
    <message>
      <source>A second opinion. It never changes the referral.</source>
      <translation>Segunda opinión. Nunca cambia la derivación.</translation>
    </message>
    <message>
      <source>A specialist has assessed it</source>
      <translation>Ya la valoró un especialista</translation>
    </message>
    <message>
      <source>A stored photo or recording is missing or damaged. A backup may still hold it.</source>
      <translation>Falta una foto o grabación guardada, o está dañada. Puede estar en una copia de seguridad.</translation>
    </message>
    <message>
      <source>A thermal test never clears a referral.</source>
      <translation>Una prueba térmica nunca anula una derivación.</translation>
    </message>
    <message>
      <source>A token address needs the client's id as the user name.</source>
      <translation>Con una dirección de token, el usuario debe ser el id del cliente.</translation>
    </message>
    <message>
      <source>A training set needs a new or empty folder, inside one that exists.</source>
      <translation>Un conjunto de entrenamiento necesita una carpeta nueva o vacía, dentro de una que exista.</translation>
    </message>
    <message>
      <source>A training set, without names</source>
      <translation>Un conjunto de entrenamiento, sin nombres</translation>
    </message>
    <message>
      <source>A wide photo gets no diagnosis, and never clears a referral.</source>
      <translation>Una foto panorámica no da diagnóstico ni anula una derivación.</translation>
    </message>
    <message>
      <source>Abdomen</source>
      <translation>Abdomen</translation>
    </message>
    <message>
      <source>About this result</source>
      <translation>Sobre este resultado</translation>
    </message>
    <message>
      <source>Accounts</source>
      <translation>Cuentas</translation>
    </message>
    <message>
      <source>Accounts, language, data</source>
      <translation>Cuentas, idioma, datos</translation>
    </message>
    <message>
      <source>Accuracy (95% interval)</source>
      <translation>Exactitud (IC 95%)</translation>
    </message>
    <message>
      <source>Accuracy and limits</source>
      <translation>Exactitud y límites</translation>
    </message>
    <message>
      <source>Accuracy on dark skin (types V and VI) is unmeasured.</source>
      <translation>No se ha medido la exactitud en piel oscura (fototipos V y VI).</translation>
    </message>
    <message>
      <source>Actinic keratosis</source>
      <translation>Queratosis actínica</translation>
    </message>
    <message>
      <source>Actinic keratosis or Bowen's disease</source>
      <translation>Queratosis actínica o enfermedad de Bowen</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add a part</source>
      <translation>Añadir una parte</translation>
    </message>
    <message>
      <source>Add another photo</source>
      <translation>Añadir otra foto</translation>
    </message>
    <message>
      <source>Add namesakes as new patients</source>
      <translation>Añadir a los homónimos como pacientes nuevos</translation>
    </message>
    <message>
      <source>Add or remove spots</source>
      <translation>Añadir o quitar manchas</translation>
    </message>
    <message>
      <source>Add wide photos and thermal tests</source>
      <translation>Añadir fotos panorámicas y pruebas térmicas</translation>
    </message>
    <message>
      <source>Add, disable, reset</source>
      <translation>Añadir, desactivar, restablecer</translation>
    </message>
    <message>
      <source>Added: {added}. Updated: {updated}.</source>
      <translation>Añadidos: {added}. Actualizados: {updated}.</translation>
    </message>
    <message>
      <source>Addressee</source>
      <translation>Destinatario</translation>
    </message>
    <message>
      <source>Administration</source>
      <translation>Administración</translation>
    </message>
    <message>
      <source>Administrator</source>
      <translation>Administrador</translation>
    </message>
    <message>
      <source>Age {age}</source>
      <translation>{age} años</translation>
    </message>
    <message>
      <source>Air off. Keep the patient still and the view clear.</source>
      <translation>Pare el aire. Paciente quieto y vista despejada.</translation>
    </message>
    <message>
      <source>Align</source>
      <translation>Alinear</translation>
    </message>
    <message>
      <source>Align by taps</source>
      <translation>Alinear a mano</translation>
    </message>
    <message>
      <source>Aligned by the marker. If it looks wrong, tap matching points.</source>
      <translation>Alineada por el marcador. Si no parece correcto, toque puntos equivalentes.</translation>
    </message>
    <message>
      <source>Aligned by your taps. More pairs make it more exact.</source>
      <translation>Alineada por sus puntos. Más pares dan más exactitud.</translation>
    </message>
    <message>
      <source>All diagnoses</source>
      <translation>Todos los diagnósticos</translation>
    </message>
    <message>
      <source>Already used</source>
      <translation>Ya usada</translation>
    </message>
    <message>
      <source>An account has this name already. Choose another.</source>
      <translation>Ya hay una cuenta con este nombre. Elija otro.</translation>
    </message>
    <message>
      <source>An administrator can add the clinic's details.</source>
      <translation>Un administrador puede añadir los datos del centro.</translation>
    </message>
    <message>
      <source>An administrator can also reset your password, without the code.</source>
      <translation>Un administrador también puede restablecer su contraseña, sin el código.</translation>
    </message>
    <message>
      <source>An administrator has not approved this drive. Use the clinic's own drive.</source>
      <translation>Ningún administrador ha aprobado esta memoria. Use la de la clínica.</translation>
    </message>
    <message>
      <source>An administrator has not chosen a printer.</source>
      <translation>Ningún administrador ha elegido una impresora.</translation>
    </message>
    <message>
      <source>An archive on another computer needs an https:// address.</source>
      <translation>Un archivo de imágenes en otro equipo necesita una dirección https://.</translation>
    </message>
    <message>
      <source>An earlier line gives this setting another value.</source>
      <translation>Una línea anterior da otro valor a este ajuste.</translation>
    </message>
    <message>
      <source>An empty box stands for a character that cannot be printed. Write it in by hand.</source>
      <translation>Un recuadro vacío indica un carácter que no se puede imprimir. Escríbalo a mano.</translation>
    </message>
    <message>
      <source>An export is not encrypted: whoever has the drive can read it.</source>
      <translation>La exportación no va cifrada: quien tenga la memoria puede leerla.</translation>
    </message>
    <message>
      <source>Analysing…</source>
      <translation>Analizando…</translation>
    </message>
    <message>
      <source>Another administrator must do this to your account.</source>
      <translation>Este cambio en su cuenta debe hacerlo otro administrador.</translation>
    </message>
    <message>
      <source>Another area</source>
      <translation>Otra zona</translation>
    </message>
    <message>
      <source>Another patient has this photo</source>
      <translation>Otro paciente tiene esta foto</translation>
    </message>
    <message>
      <source>Another patient has this record number.</source>
      <translation>Otro paciente tiene este número de historia.</translation>
    </message>
    <message>
      <source>Another photo or test of this lesion in this visit says so.</source>
      <translation>Lo indica otra foto o prueba de esta lesión en esta visita.</translation>
    </message>
    <message>
      <source>Another program is busy with the records. Try again in a moment.</source>
      <translation>Otro programa está usando los registros. Inténtelo de nuevo en un momento.</translation>
    </message>
    <message>
      <source>Another reason</source>
      <translation>Otro motivo</translation>
    </message>
    <message>
      <source>Apply the differences</source>
      <translation>Aplicar las diferencias</translation>
    </message>
    <message>
      <source>Appointment on {date}</source>
      <translation>Cita el {date}</translation>
    </message>
    <message>
      <source>Appointment, if known</source>
      <translation>Cita, si se conoce</translation>
    </message>
    <message>
      <source>Approve a drive</source>
      <translation>Aprobar una memoria</translation>
    </message>
    <message>
      <source>Are these the same person?</source>
      <translation>¿Son la misma persona?</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Zona</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Tal como están</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>Evaluar</translation>
    </message>
    <message>
      <source>Assess the marked lesion</source>
      <translation>Evaluar la lesión marcada</translation>
    </message>
    <message>
      <source>Assessing…</source>
      <translation>Evaluando…</translation>
    </message>
    <message>
      <source>At the same site</source>
      <translation>En la misma localización</translation>
    </message>
    <message>
      <source>Audit trail</source>
      <translation>Auditoría</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Espalda</translation>
    </message>
    <message>
      <source>Back of the hand</source>
      <translation>Dorso de la mano</translation>
    </message>
    <message>
      <source>Back to the result</source>
      <translation>Volver al resultado</translation>
    </message>
    <message>
      <source>Back up first. The kiosk restarts, and goes back if the update does not work.</source>
      <translation>Haga antes una copia de seguridad. El quiosco se reinicia y vuelve atrás si la actualización no funciona.</translation>
    </message>
    <message>
      <source>Back up now</source>
      <translation>Hacer copia</translation>
    </message>
    <message>
      <source>Back up, and restore onto a larger card.</source>
      <translation>Haga una copia de seguridad y restáurela en una tarjeta más grande.</translation>
    </message>
    <message>
      <source>Back up, and tell the technician.</source>
      <translation>Haga una copia y avise al técnico.</translation>
    </message>
    <message>
      <source>Backed up</source>
      <translation>Copia realizada</translation>
    </message>
    <message>
      <source>Backing up. Leave the drive in…</source>
      <translation>Copiando. No retire la memoria…</translation>
    </message>
    <message>
      <source>Backup and free space</source>
      <translation>Copia y espacio libre</translation>
    </message>
    <message>
      <source>Backups are encrypted. Keep the drive somewhere other than the kiosk.</source>
      <translation>Las copias van cifradas. Guarde la memoria lejos del quiosco.</translation>
    </message>
    <message>
      <source>Backups made before now still open with the old password.</source>
      <translation>Las copias anteriores se siguen abriendo con la contraseña antigua.</translation>
    </message>
    <message>
      <source>Balanced accuracy: {figure}</source>
      <translation>Exactitud equilibrada: {figure}</translation>
    </message>
    <message>
      <source>Basal cell carcinoma</source>
      <translation>Carcinoma basocelular</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>Foto previa</translation>
    </message>
    <message>
      <source>Before unplugging</source>
      <translation>Antes de desenchufar</translation>
    </message>
    <message>
      <source>Benchmark</source>
      <translation>Rendimiento</translation>
    </message>
    <message>
      <source>Biopsied without a result from the kiosk: {count}.</source>
      <translation>Biopsiadas sin resultado del quiosco: {count}.</translation>
    </message>
    <message>
      <source>Biopsy</source>
      <translation>Biopsia</translation>
    </message>
    <message>
      <source>Biopsy result</source>
      <translation>Resultado de la biopsia</translation>
    </message>
    <message>
      <source>Birth date</source>
      <translation>Fecha de nacimiento</translation>
    </message>
    <message>
      <source>Blow cold air on the lesion now. Stop at zero.</source>
      <translation>Aplique ya aire frío a la lesión. Pare al llegar a cero.</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Cuerpo</translation>
    </message>
    <message>
      <source>Booked</source>
      <translation>Con cita</translation>
    </message>
    <message>
      <source>Born {date} ({age} years)</source>
      <translation>Nacimiento: {date} ({age} años)</translation>
    </message>
    <message>
      <source>Bowen's disease</source>
      <translation>Enfermedad de Bowen</translation>
    </message>
    <message>
      <source>Breslow depth (mm)</source>
      <translation>Breslow (mm)</translation>
    </message>
    <message>
      <source>Breslow {depth} mm</source>
      <translation>Breslow {depth} mm</translation>
    </message>
    <message>
      <source>Buttock</source>
      <translation>Glúteo</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>Cámara</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancel the referral</source>
      <translation>Anular la derivación</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Anulada</translation>
    </message>
    <message>
      <source>Cancelled before it was finished.</source>
      <translation>Se canceló antes de terminar.</translation>
    </message>
    <message>
      <source>Cancers referred (sensitivity)</source>
      <translation>Cánceres derivados (sensibilidad)</translation>
    </message>
    <message>
      <source>Care and research</source>
      <translation>Atención e investigación</translation>
    </message>
    <message>
      <source>Care only</source>
      <translation>Solo atención</translation>
    </message>
    <message>
      <source>Certificate</source>
      <translation>Certificado</translation>
    </message>
    <message>
      <source>Certificate from a drive</source>
      <translation>Certificado desde una memoria</translation>
    </message>
    <message>
      <source>Chance of cancer</source>
      <translation>Probabilidad de cáncer</translation>
    </message>
    <message>
      <source>Change in sensation</source>
      <translation>Cambio de sensibilidad</translation>
    </message>
    <message>
      <source>Change in size</source>
      <translation>Cambio de tamaño</translation>
    </message>
    <message>
      <source>Change my password</source>
      <translation>Cambiar mi contraseña</translation>
    </message>
    <message>
      <source>Change the recipient</source>
      <translation>Cambiar el destinatario</translation>
    </message>
    <message>
      <source>Change these only if a message asks for it.</source>
      <translation>Cambie esto solo si un mensaje lo pide.</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Ha cambiado</translation>
    </message>
    <message>
      <source>Changed a setting</source>
      <translation>Cambio de un ajuste</translation>
    </message>
    <message>
      <source>Changed an account</source>
      <translation>Cambio en una cuenta</translation>
    </message>
    <message>
      <source>Changed spot</source>
      <translation>Mancha con cambios</translation>
    </message>
    <message>
      <source>Changing the clinic's keys…</source>
      <translation>Cambiando las claves de la clínica…</translation>
    </message>
    <message>
      <source>Chase</source>
      <translation>Reclamar</translation>
    </message>
    <message>
      <source>Chased</source>
      <translation>Reclamada</translation>
    </message>
    <message>
      <source>Check again</source>
      <translation>Comprobar de nuevo</translation>
    </message>
    <message>
      <source>Check or set the clock</source>
      <translation>Comprobar o ajustar el reloj</translation>
    </message>
    <message>
      <source>Check that every page came out.</source>
      <translation>Compruebe que han salido todas las páginas.</translation>
    </message>
    <message>
      <source>Check the records</source>
      <translation>Verificar los registros</translation>
    </message>
    <message>
      <source>Check the signal, or write the name and password in dermakiosk.txt again.</source>
      <translation>Revise la señal, o vuelva a escribir el nombre y la contraseña en dermakiosk.txt.</translation>
    </message>
    <message>
      <source>Checking the records…</source>
      <translation>Verificando los registros…</translation>
    </message>
    <message>
      <source>Checklist score {score}.</source>
      <translation>Puntuación {score}.</translation>
    </message>
    <message>
      <source>Checklist score {score}: warrants review.</source>
      <translation>Puntuación {score}: requiere revisión.</translation>
    </message>
    <message>
      <source>Checklist, size, diagnosis</source>
      <translation>Lista, tamaño, diagnóstico</translation>
    </message>
    <message>
      <source>Chest</source>
      <translation>Tórax</translation>
    </message>
    <message>
      <source>Chest and abdomen</source>
      <translation>Tórax y abdomen</translation>
    </message>
    <message>
      <source>Choose a decision.</source>
      <translation>Elija una decisión.</translation>
    </message>
    <message>
      <source>Choose a drive</source>
      <translation>Elegir memoria</translation>
    </message>
    <message>
      <source>Choose a drive, or type a folder's full path.</source>
      <translation>Elija una memoria o escriba la ruta completa de una carpeta.</translation>
    </message>
    <message>
      <source>Choose at least one lesion.</source>
      <translation>Elija al menos una lesión.</translation>
    </message>
    <message>
      <source>Choose between 1 and 60 minutes.</source>
      <translation>Elija entre 1 y 60 minutos.</translation>
    </message>
    <message>
      <source>Choose or type a reason.</source>
      <translation>Elija o escriba un motivo.</translation>
    </message>
    <message>
      <source>Choose the result, and enter the date of the biopsy.</source>
      <translation>Elija el resultado e indique la fecha de la biopsia.</translation>
    </message>
    <message>
      <source>Choose two different records to merge.</source>
      <translation>Elija dos fichas distintas para fusionarlas.</translation>
    </message>
    <message>
      <source>Clear margins</source>
      <translation>Márgenes libres</translation>
    </message>
    <message>
      <source>Clear the taps</source>
      <translation>Borrar los puntos</translation>
    </message>
    <message>
      <source>Clear the vents, or fit a heat sink or a fan.</source>
      <translation>Despeje las rejillas, o instale un disipador o un ventilador.</translation>
    </message>
    <message>
      <source>Clinic details</source>
      <translation>Datos del centro</translation>
    </message>
    <message>
      <source>Clinical concern overrides this result.</source>
      <translation>La sospecha clínica prevalece sobre este resultado.</translation>
    </message>
    <message>
      <source>Clinician</source>
      <translation>Profesional</translation>
    </message>
    <message>
      <source>Clinicians can now save letters to {drive}.</source>
      <translation>Los profesionales ya pueden guardar cartas en {drive}.</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>Reloj</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>Primer plano</translation>
    </message>
    <message>
      <source>Close-up records</source>
      <translation>Registros de cerca</translation>
    </message>
    <message>
      <source>Columns that are not imported: {names}.</source>
      <translation>Columnas que no se importan: {names}.</translation>
    </message>
    <message>
      <source>Come back on {date}.</source>
      <translation>Vuelva el {date}.</translation>
    </message>
    <message>
      <source>Come back sooner if any spot on your skin</source>
      <translation>Vuelva antes si alguna mancha de su piel</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Compare with {date}</source>
      <translation>Comparar con {date}</translation>
    </message>
    <message>
      <source>Compared with</source>
      <translation>Comparada con</translation>
    </message>
    <message>
      <source>Compared {compared} of {total} spots.</source>
      <translation>Comparadas: {compared} de {total}.</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Comparando…</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>Comparación</translation>
    </message>
    <message>
      <source>Confirmed the date</source>
      <translation>Fecha confirmada</translation>
    </message>
    <message>
      <source>Consent to photos</source>
      <translation>Consentimiento para fotos</translation>
    </message>
    <message>
      <source>Consent withdrawn: {count}.</source>
      <translation>Consentimiento retirado: {count}.</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>Contacto</translation>
    </message>
    <message>
      <source>Contact us if we have not explained the result to you.</source>
      <translation>Contacte con nosotros si no le hemos explicado el resultado.</translation>
    </message>
    <message>
      <source>Contact us if you have not been given an appointment in a month.</source>
      <translation>Contacte con nosotros si en un mes no le han dado cita.</translation>
    </message>
    <message>
      <source>Contact us if you have not been given an appointment in a week.</source>
      <translation>Contacte con nosotros si en una semana no le han dado cita.</translation>
    </message>
    <message>
      <source>Contact us if you have not heard from us in a week.</source>
      <translation>Contacte con nosotros si en una semana no tiene noticias nuestras.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Converted dates</source>
      <translation>Fechas convertidas</translation>
    </message>
    <message>
      <source>Cool it, and record it rewarming</source>
      <translation>Enfriar y grabar la recuperación</translation>
    </message>
    <message>
      <source>Cooling</source>
      <translation>Enfriando</translation>
    </message>
    <message>
      <source>Correct the answers</source>
      <translation>Corregir las respuestas</translation>
    </message>
    <message>
      <source>Correct the outcome</source>
      <translation>Corregir el desenlace</translation>
    </message>
    <message>
      <source>Correct the part if needed.</source>
      <translation>Corrija la zona si hace falta.</translation>
    </message>
    <message>
      <source>Correct the record</source>
      <translation>Corregir la ficha</translation>
    </message>
    <message>
      <source>Corrected there</source>
      <translation>Ya corregida</translation>
    </message>
    <message>
      <source>Could not be compared</source>
      <translation>No se pudo comparar</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>Crear</translation>
    </message>
    <message>
      <source>Create the administrator</source>
      <translation>Crear el administrador</translation>
    </message>
    <message>
      <source>DICOMweb address</source>
      <translation>Dirección DICOMweb</translation>
    </message>
    <message>
      <source>Damaged files on the drive that were replaced: {count}. If this happens again, use a new drive.</source>
      <translation>Archivos dañados de la memoria que se reemplazaron: {count}. Si vuelve a ocurrir, use una memoria nueva.</translation>
    </message>
    <message>
      <source>Damaged files that were left out: {count}.</source>
      <translation>Archivos dañados que se omitieron: {count}.</translation>
    </message>
    <message>
      <source>Dashed rings were not compared</source>
      <translation>Los anillos discontinuos no se compararon</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <source>Date and time</source>
      <translation>Fecha y hora</translation>
    </message>
    <message>
      <source>Date of the biopsy</source>
      <translation>Fecha de la biopsia</translation>
    </message>
    <message>
      <source>Date of this step</source>
      <translation>Fecha de este paso</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>Orden de la fecha</translation>
    </message>
    <message>
      <source>Dates in UTC</source>
      <translation>Fechas en UTC</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Día</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Día primero</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Decidir</translation>
    </message>
    <message>
      <source>Decide without a photo</source>
      <translation>Decidir sin foto</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Retroceso</translation>
    </message>
    <message>
      <source>Demo</source>
      <translation>Demo</translation>
    </message>
    <message>
      <source>Dermatofibroma</source>
      <translation>Dermatofibroma</translation>
    </message>
    <message>
      <source>Dermoscopy</source>
      <translation>Dermatoscopia</translation>
    </message>
    <message>
      <source>Diameter</source>
      <translation>Diámetro</translation>
    </message>
    <message>
      <source>Diameter: {value}</source>
      <translation>Diámetro: {value}</translation>
    </message>
    <message>
      <source>Did not attend</source>
      <translation>No acudió</translation>
    </message>
    <message>
      <source>Disable</source>
      <translation>Desactivar</translation>
    </message>
    <message>
      <source>Disable {name}?</source>
      <translation>¿Desactivar a {name}?</translation>
    </message>
    <message>
      <source>Disabled</source>
      <translation>Desactivada</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Discard this photo?</source>
      <translation>¿Descartar esta foto?</translation>
    </message>
    <message>
      <source>Discharge</source>
      <translation>Alta</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Descartar aviso</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>Descartada</translation>
    </message>
    <message>
      <source>Dismissed by {name} on {date}.</source>
      <translation>Descartada por {name} el {date}.</translation>
    </message>
    <message>
      <source>Display</source>
      <translation>Pantalla</translation>
    </message>
    <message>
      <source>Do not wait for your appointment if you notice one of these changes.</source>
      <translation>No espere a su cita si nota alguno de estos cambios.</translation>
    </message>
    <message>
      <source>Does it hurt?</source>
      <translation>¿Duele?</translation>
    </message>
    <message>
      <source>Does it itch?</source>
      <translation>¿Pica?</translation>
    </message>
    <message>
      <source>Does the line follow the lesion's edge? If not, draw a loop with a finger.</source>
      <translation>¿La línea sigue el borde de la lesión? Si no, dibuje un lazo con el dedo.</translation>
    </message>
    <message>
      <source>Don't know</source>
      <translation>No sabe</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Draw it again</source>
      <translation>Dibujar de nuevo</translation>
    </message>
    <message>
      <source>Drive or folder</source>
      <translation>Memoria o carpeta</translation>
    </message>
    <message>
      <source>Duration: {duration}.</source>
      <translation>Tiempo de evolución: {duration}.</translation>
    </message>
    <message>
      <source>Dysplastic nevus</source>
      <translation>Nevo displásico</translation>
    </message>
    <message>
      <source>Each figure is from the test source on which the model did worst. For phone photos they assume that the questions were answered.</source>
      <translation>Cada cifra es de la fuente de prueba en la que el modelo rindió peor. En las fotos de móvil suponen que se respondieron las preguntas.</translation>
    </message>
    <message>
      <source>Each limit must be from 0 to {max_days} days.</source>
      <translation>Cada plazo debe ser de 0 a {max_days} días.</translation>
    </message>
    <message>
      <source>Ear</source>
      <translation>Oreja</translation>
    </message>
    <message>
      <source>Earlier biopsies</source>
      <translation>Biopsias previas</translation>
    </message>
    <message>
      <source>Earlier photo</source>
      <translation>Foto anterior</translation>
    </message>
    <message>
      <source>Earlier photo: {date}.</source>
      <translation>Foto anterior: {date}.</translation>
    </message>
    <message>
      <source>Earlier spots now gone</source>
      <translation>Manchas que ya no están</translation>
    </message>
    <message>
      <source>Earlier spots out of sight</source>
      <translation>Manchas anteriores no visibles</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Modificación</translation>
    </message>
    <message>
      <source>Eject</source>
      <translation>Expulsar</translation>
    </message>
    <message>
      <source>Eject one safely</source>
      <translation>Expulsar con seguridad</translation>
    </message>
    <message>
      <source>Ejecting…</source>
      <translation>Expulsando…</translation>
    </message>
    <message>
      <source>Email</source>
      <translation>Correo electrónico</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Intro</translation>
    </message>
    <message>
      <source>Enter a name.</source>
      <translation>Escriba un nombre.</translation>
    </message>
    <message>
      <source>Enter an hour from 0 to 23, and minutes from 0 to 59.</source>
      <translation>Indique una hora de 0 a 23 y los minutos de 0 a 59.</translation>
    </message>
    <message>
      <source>Enter the Breslow depth as a number, such as 0.8.</source>
      <translation>Escriba el espesor de Breslow como un número, por ejemplo 0,8.</translation>
    </message>
    <message>
      <source>Enter the archive's password.</source>
      <translation>Escriba la contraseña del archivo de imágenes.</translation>
    </message>
    <message>
      <source>Enter the outcome</source>
      <translation>Registrar el desenlace</translation>
    </message>
    <message>
      <source>Enter the reason.</source>
      <translation>Escriba el motivo.</translation>
    </message>
    <message>
      <source>Enter the size as one number, in millimetres.</source>
      <translation>Escriba el tamaño como un solo número, en milímetros.</translation>
    </message>
    <message>
      <source>Enter today's date.</source>
      <translation>Indique la fecha de hoy.</translation>
    </message>
    <message>
      <source>Enter your reason for discharging a lesion that was to be referred.</source>
      <translation>Escriba por qué da el alta a una lesión que debía derivarse.</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Erase this patient</source>
      <translation>Borrar este paciente</translation>
    </message>
    <message>
      <source>Erased</source>
      <translation>Borrado</translation>
    </message>
    <message>
      <source>Estimated chance of cancer in this photo: {risk}</source>
      <translation>Probabilidad estimada de cáncer en esta foto: {risk}</translation>
    </message>
    <message>
      <source>Every model is whole, and gives its reference outputs.</source>
      <translation>Todos los modelos están íntegros y dan sus resultados de referencia.</translation>
    </message>
    <message>
      <source>Every record and photo is whole.</source>
      <translation>Todos los registros y las fotos están íntegros.</translation>
    </message>
    <message>
      <source>Every saved visit is copied to a spreadsheet, one for each month.</source>
      <translation>Cada visita guardada se copia a una hoja de cálculo, una por mes.</translation>
    </message>
    <message>
      <source>Everything that was saved is safe.</source>
      <translation>Todo lo guardado está a salvo.</translation>
    </message>
    <message>
      <source>Everything that was saved is safe. If this happens again, tell the technician.</source>
      <translation>Todo lo guardado está a salvo. Si vuelve a ocurrir, avise al técnico.</translation>
    </message>
    <message>
      <source>Everything, as CSV with photos</source>
      <translation>Todo, en CSV con fotos</translation>
    </message>
    <message>
      <source>Everything, as Excel with photos</source>
      <translation>Todo, en Excel con fotos</translation>
    </message>
    <message>
      <source>Everything, or a training set</source>
      <translation>Todo, o datos de entrenamiento</translation>
    </message>
    <message>
      <source>Examination</source>
      <translation>Exploración</translation>
    </message>
    <message>
      <source>Examined on {date}.</source>
      <translation>Explorada el {date}.</translation>
    </message>
    <message>
      <source>Examined: no concern</source>
      <translation>Examinada: sin sospecha</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Exported</source>
      <translation>Exportado</translation>
    </message>
    <message>
      <source>Exports and backups that may still hold them: {count}.</source>
      <translation>Exportaciones y copias que aún pueden contener sus datos: {count}.</translation>
    </message>
    <message>
      <source>Face</source>
      <translation>Cara</translation>
    </message>
    <message>
      <source>Fade</source>
      <translation>Fundido</translation>
    </message>
    <message>
      <source>Failed sign-in</source>
      <translation>Acceso fallido</translation>
    </message>
    <message>
      <source>Faults found: {count}. Keep your backups, and tell the technician.</source>
      <translation>Fallos encontrados: {count}. Conserve las copias y avise al técnico.</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Pies</translation>
    </message>
    <message>
      <source>Female</source>
      <translation>Mujer</translation>
    </message>
    <message>
      <source>Fill the picture with bare skin, in even light. Repeat the pose at each visit.</source>
      <translation>Llene la imagen con piel descubierta y luz uniforme. Repita la postura en cada visita.</translation>
    </message>
    <message>
      <source>Find this patient's other record</source>
      <translation>Busque la otra ficha de este paciente</translation>
    </message>
    <message>
      <source>Finding spots…</source>
      <translation>Buscando manchas…</translation>
    </message>
    <message>
      <source>First answer</source>
      <translation>Primera respuesta</translation>
    </message>
    <message>
      <source>Flicker</source>
      <translation>Alternar</translation>
    </message>
    <message>
      <source>Focus and light look good.</source>
      <translation>El enfoque y la luz parecen correctos.</translation>
    </message>
    <message>
      <source>Follow-up</source>
      <translation>Seguimiento</translation>
    </message>
    <message>
      <source>Follow-up date</source>
      <translation>Fecha de control</translation>
    </message>
    <message>
      <source>Follow-ups</source>
      <translation>Seguimientos</translation>
    </message>
    <message>
      <source>Follow-ups that are overdue, or due within a week.</source>
      <translation>Controles atrasados o previstos en una semana.</translation>
    </message>
    <message>
      <source>Foot</source>
      <translation>Pie</translation>
    </message>
    <message>
      <source>For letters and handouts</source>
      <translation>Para cartas y hojas informativas</translation>
    </message>
    <message>
      <source>For referral letters</source>
      <translation>Para cartas de derivación</translation>
    </message>
    <message>
      <source>Forearm</source>
      <translation>Antebrazo</translation>
    </message>
    <message>
      <source>Forget the scale</source>
      <translation>Olvidar la escala</translation>
    </message>
    <message>
      <source>Forgotten password</source>
      <translation>Olvidé mi contraseña</translation>
    </message>
    <message>
      <source>Free space</source>
      <translation>Espacio libre</translation>
    </message>
    <message>
      <source>Free space: {free_gb} of {total_gb} GB.</source>
      <translation>Espacio libre: {free_gb} de {total_gb} GB.</translation>
    </message>
    <message>
      <source>From a CSV or Excel file</source>
      <translation>Desde un archivo CSV o Excel</translation>
    </message>
    <message>
      <source>From a USB drive</source>
      <translation>Desde una memoria USB</translation>
    </message>
    <message>
      <source>From behind</source>
      <translation>De espaldas</translation>
    </message>
    <message>
      <source>From the front</source>
      <translation>De frente</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <source>Give the archive's address as https://HOST/dicom-web, with no password in it.</source>
      <translation>Escriba la dirección como https://SERVIDOR/dicom-web, sin contraseña en ella.</translation>
    </message>
    <message>
      <source>Give the printer's address as ipps://HOST/ipp/print.</source>
      <translation>Escriba la dirección de la impresora como ipps://HOST/ipp/print.</translation>
    </message>
    <message>
      <source>Glare: lower the light or tilt the camera.</source>
      <translation>Reflejos: baje la luz o incline la cámara.</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Volver</translation>
    </message>
    <message>
      <source>Groin</source>
      <translation>Ingle</translation>
    </message>
    <message>
      <source>Growth was not measured.</source>
      <translation>No se midió el crecimiento.</translation>
    </message>
    <message>
      <source>HASCC alone</source>
      <translation>Solo HASCC</translation>
    </message>
    <message>
      <source>HASCC reads dermoscopy only, and this is an ordinary photo.</source>
      <translation>HASCC solo lee dermatoscopia, y esta es una foto común.</translation>
    </message>
    <message>
      <source>Hair removal</source>
      <translation>Eliminación del vello</translation>
    </message>
    <message>
      <source>Hand</source>
      <translation>Mano</translation>
    </message>
    <message>
      <source>Handout</source>
      <translation>Hoja del paciente</translation>
    </message>
    <message>
      <source>Hands</source>
      <translation>Manos</translation>
    </message>
    <message>
      <source>Has bled</source>
      <translation>Ha sangrado</translation>
    </message>
    <message>
      <source>Has changed</source>
      <translation>Ha cambiado</translation>
    </message>
    <message>
      <source>Has grown</source>
      <translation>Ha crecido</translation>
    </message>
    <message>
      <source>Has it bled?</source>
      <translation>¿Ha sangrado?</translation>
    </message>
    <message>
      <source>Has it changed?</source>
      <translation>¿Ha cambiado?</translation>
    </message>
    <message>
      <source>Has it grown?</source>
      <translation>¿Ha crecido?</translation>
    </message>
    <message>
      <source>Head</source>
      <translation>Cabeza</translation>
    </message>
    <message>
      <source>Head and neck</source>
      <translation>Cabeza y cuello</translation>
    </message>
    <message>
      <source>Health check</source>
      <translation>Estado del quiosco</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>Mapa de calor</translation>
    </message>
    <message>
      <source>Heels and soles</source>
      <translation>Talones y plantas</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ayuda</translation>
    </message>
    <message>
      <source>Helps clinicians decide which skin lesions to refer.</source>
      <translation>Ayuda a decidir qué lesiones de la piel derivar.</translation>
    </message>
    <message>
      <source>Hide the keyboard</source>
      <translation>Ocultar el teclado</translation>
    </message>
    <message>
      <source>Highest temperature: {celsius}</source>
      <translation>Temperatura máxima: {celsius}</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Antecedentes</translation>
    </message>
    <message>
      <source>History warrants review</source>
      <translation>La anamnesis justifica una revisión</translation>
    </message>
    <message>
      <source>Hold still…</source>
      <translation>No se mueva…</translation>
    </message>
    <message>
      <source>Hour</source>
      <translation>Hora</translation>
    </message>
    <message>
      <source>How long referrals may wait</source>
      <translation>Espera máxima de una derivación</translation>
    </message>
    <message>
      <source>How the kiosk does here</source>
      <translation>Cómo acierta el quiosco aquí</translation>
    </message>
    <message>
      <source>How to reach us</source>
      <translation>Cómo contactar con nosotros</translation>
    </message>
    <message>
      <source>How was this photo taken?</source>
      <translation>¿Cómo se tomó esta foto?</translation>
    </message>
    <message>
      <source>Hurts</source>
      <translation>Duele</translation>
    </message>
    <message>
      <source>I have written it down</source>
      <translation>Ya lo he anotado</translation>
    </message>
    <message>
      <source>I understand that this cannot be undone</source>
      <translation>Entiendo que no se puede deshacer</translation>
    </message>
    <message>
      <source>If every password is forgotten, nothing else can open the records or a backup.</source>
      <translation>Si se olvidan todas las contraseñas, nada más puede abrir los registros ni una copia.</translation>
    </message>
    <message>
      <source>If it is one of these, tap it to open the record.</source>
      <translation>Si es uno de estos, tóquelo para abrir su ficha.</translation>
    </message>
    <message>
      <source>If it is wrong, enter today's date and the time.</source>
      <translation>Si está mal, indique la fecha de hoy y la hora.</translation>
    </message>
    <message>
      <source>If registered twice</source>
      <translation>Si se registró dos veces</translation>
    </message>
    <message>
      <source>If the records are damaged</source>
      <translation>Si los registros están dañados</translation>
    </message>
    <message>
      <source>If they know the recovery code, make a new one too.</source>
      <translation>Si conoce el código de recuperación, cree también uno nuevo.</translation>
    </message>
    <message>
      <source>Ignore</source>
      <translation>Ignorar</translation>
    </message>
    <message>
      <source>Ignore the withdrawn consent?</source>
      <translation>¿Ignorar el consentimiento retirado?</translation>
    </message>
    <message>
      <source>Image archive</source>
      <translation>Archivo de imágenes</translation>
    </message>
    <message>
      <source>Images in a format that cannot be read, such as raw: {count}.</source>
      <translation>Imágenes en un formato ilegible, como RAW: {count}.</translation>
    </message>
    <message>
      <source>Immunosuppressed</source>
      <translation>Inmunosupresión</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <source>Import patients</source>
      <translation>Importar pacientes</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importado</translation>
    </message>
    <message>
      <source>In the demo, the password is filled in for you.</source>
      <translation>En la demo, la contraseña ya viene escrita.</translation>
    </message>
    <message>
      <source>In the map, yellow rewarms fastest, grey was not measured, and white outlines the lesion.</source>
      <translation>En el mapa, el amarillo se recalienta más rápido, el gris no se midió y el blanco rodea la lesión.</translation>
    </message>
    <message>
      <source>Include names and birth dates</source>
      <translation>Incluir nombres y fechas de nacimiento</translation>
    </message>
    <message>
      <source>Incomplete margins</source>
      <translation>Márgenes afectados</translation>
    </message>
    <message>
      <source>Inconclusive</source>
      <translation>No concluyente</translation>
    </message>
    <message>
      <source>Inflammation</source>
      <translation>Inflamación</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>Install {file}?</source>
      <translation>¿Instalar {file}?</translation>
    </message>
    <message>
      <source>Irregular colour</source>
      <translation>Color irregular</translation>
    </message>
    <message>
      <source>Irregular shape</source>
      <translation>Forma irregular</translation>
    </message>
    <message>
      <source>Is it raised?</source>
      <translation>¿Tiene relieve?</translation>
    </message>
    <message>
      <source>Issuer of record numbers (optional)</source>
      <translation>Emisor de los números de historia (opcional)</translation>
    </message>
    <message>
      <source>It did not</source>
      <translation>No lo indicó</translation>
    </message>
    <message>
      <source>It does not hurt.</source>
      <translation>No duele.</translation>
    </message>
    <message>
      <source>It does not itch.</source>
      <translation>No pica.</translation>
    </message>
    <message>
      <source>It does not show this lesion</source>
      <translation>No muestra esta lesión</translation>
    </message>
    <message>
      <source>It has bled.</source>
      <translation>Ha sangrado.</translation>
    </message>
    <message>
      <source>It has changed.</source>
      <translation>Ha cambiado.</translation>
    </message>
    <message>
      <source>It has grown.</source>
      <translation>Ha crecido.</translation>
    </message>
    <message>
      <source>It has grown. Area: {change} ({low} to {high}).</source>
      <translation>Ha crecido. Área: {change} (de {low} a {high}).</translation>
    </message>
    <message>
      <source>It has no digits 0, 1, 8 or 9, and letter case does not matter.</source>
      <translation>No lleva las cifras 0, 1, 8 ni 9, y da igual mayúsculas o minúsculas.</translation>
    </message>
    <message>
      <source>It has not bled.</source>
      <translation>No ha sangrado.</translation>
    </message>
    <message>
      <source>It has not changed.</source>
      <translation>No ha cambiado.</translation>
    </message>
    <message>
      <source>It has not grown.</source>
      <translation>No ha crecido.</translation>
    </message>
    <message>
      <source>It has shrunk. Area: {change} ({low} to {high}).</source>
      <translation>Se ha reducido. Área: {change} (de {low} a {high}).</translation>
    </message>
    <message>
      <source>It hurts.</source>
      <translation>Duele.</translation>
    </message>
    <message>
      <source>It is a duplicate</source>
      <translation>Está duplicada</translation>
    </message>
    <message>
      <source>It is already in the record of {other}. Use it for {name} too?</source>
      <translation>Ya está en la ficha de {other}. ¿Usarla también para {name}?</translation>
    </message>
    <message>
      <source>It is flat.</source>
      <translation>Es plana.</translation>
    </message>
    <message>
      <source>It is raised.</source>
      <translation>Está sobreelevada.</translation>
    </message>
    <message>
      <source>It itches.</source>
      <translation>Pica.</translation>
    </message>
    <message>
      <source>It leaves the chart, letters and exports. The audit trail records the reason.</source>
      <translation>Sale de la historia, las cartas y las exportaciones. La auditoría registra el motivo.</translation>
    </message>
    <message>
      <source>It may have changed.</source>
      <translation>Puede haber cambiado.</translation>
    </message>
    <message>
      <source>It measures about {size} mm on the photo.</source>
      <translation>Mide unos {size} mm en la foto.</translation>
    </message>
    <message>
      <source>It measures larger than in an earlier photo.</source>
      <translation>Mide más que en una foto anterior.</translation>
    </message>
    <message>
      <source>It measures {size} mm.</source>
      <translation>Mide {size} mm.</translation>
    </message>
    <message>
      <source>It stays on the worklist until it has an outcome. Write its letter now?</source>
      <translation>Sigue en pendientes hasta tener un resultado. ¿Escribir la carta ahora?</translation>
    </message>
    <message>
      <source>It takes a minute or two. The kiosk cannot be used meanwhile.</source>
      <translation>Tarda uno o dos minutos. Mientras tanto no se puede usar el quiosco.</translation>
    </message>
    <message>
      <source>Itches</source>
      <translation>Pica</translation>
    </message>
    <message>
      <source>Its area is about {percent}% larger than on {date}.</source>
      <translation>Su área es alrededor de un {percent}% mayor que el {date}.</translation>
    </message>
    <message>
      <source>Its comparison with other photos, and its links to lesions, are dropped.</source>
      <translation>Se descartan su comparación con otras fotos y sus vínculos con lesiones.</translation>
    </message>
    <message>
      <source>Its result is not recalculated. Take a new photo if the age or site differs.</source>
      <translation>Su resultado no se recalcula. Tome otra foto si la edad o la localización son distintas.</translation>
    </message>
    <message>
      <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
      <translation>ene feb mar abr may jun jul ago sept oct nov dic</translation>
    </message>
    <message>
      <source>Keep for this camera</source>
      <translation>Recordar para esta cámara</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>Conservarlas</translation>
    </message>
    <message>
      <source>Keratosis-like lesion</source>
      <translation>Lesión de tipo queratosis</translation>
    </message>
    <message>
      <source>Kiosk's suggestion: {result} The model misses some cancers and does not diagnose.</source>
      <translation>Sugerencia del quiosco: {result} El modelo no detecta todos los cánceres ni da un diagnóstico.</translation>
    </message>
    <message>
      <source>L</source>
      <translation>I</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Language of the patient's handout</source>
      <translation>Idioma de la hoja para el paciente</translation>
    </message>
    <message>
      <source>Last backup: {time}</source>
      <translation>Última copia: {time}</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Más tarde</translation>
    </message>
    <message>
      <source>Later photo, %</source>
      <translation>Foto posterior, %</translation>
    </message>
    <message>
      <source>Least like the others</source>
      <translation>Distinta de las demás</translation>
    </message>
    <message>
      <source>Leave the password empty to keep it. A new one enables a disabled account.</source>
      <translation>Deje la contraseña vacía para mantenerla. Una nueva reactiva una cuenta desactivada.</translation>
    </message>
    <message>
      <source>Leave without saving?</source>
      <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
      <source>Left arm</source>
      <translation>Brazo izquierdo</translation>
    </message>
    <message>
      <source>Left leg</source>
      <translation>Pierna izquierda</translation>
    </message>
    <message>
      <source>Lesion</source>
      <translation>Lesión</translation>
    </message>
    <message>
      <source>Lesion after cooling</source>
      <translation>Lesión tras enfriar</translation>
    </message>
    <message>
      <source>Lesion minus skin, at most</source>
      <translation>Lesión menos piel, máx.</translation>
    </message>
    <message>
      <source>Lesion's recovery rate</source>
      <translation>Recuperación de la lesión</translation>
    </message>
    <message>
      <source>Lesion's rise minus skin's</source>
      <translation>Ascenso de la lesión menos el de la piel</translation>
    </message>
    <message>
      <source>Lesions saved without a decision, and new or changed spots.</source>
      <translation>Lesiones guardadas sin decisión y manchas nuevas o con cambios.</translation>
    </message>
    <message>
      <source>Letter</source>
      <translation>Carta</translation>
    </message>
    <message>
      <source>Letter and handout</source>
      <translation>Carta y hoja del paciente</translation>
    </message>
    <message>
      <source>Letter prepared by {name}</source>
      <translation>Carta preparada por {name}</translation>
    </message>
    <message>
      <source>Line {line_number} of the settings file: {cause}</source>
      <translation>Línea {line_number} del archivo de configuración: {cause}</translation>
    </message>
    <message>
      <source>Lip</source>
      <translation>Labio</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>En directo</translation>
    </message>
    <message>
      <source>Local midnight</source>
      <translation>Medianoche local</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>Bloquear</translation>
    </message>
    <message>
      <source>Lock after this long without a touch</source>
      <translation>Bloquear tras este tiempo sin tocar la pantalla</translation>
    </message>
    <message>
      <source>Look at your skin about once a month.</source>
      <translation>Revise su piel más o menos una vez al mes.</translation>
    </message>
    <message>
      <source>Looking for photos…</source>
      <translation>Buscando fotos…</translation>
    </message>
    <message>
      <source>Lower leg</source>
      <translation>Pierna</translation>
    </message>
    <message>
      <source>Made by model {checksum}</source>
      <translation>Obtenido con el modelo {checksum}</translation>
    </message>
    <message>
      <source>Make a new code</source>
      <translation>Crear un código nuevo</translation>
    </message>
    <message>
      <source>Make a new recovery code?</source>
      <translation>¿Crear un nuevo código de recuperación?</translation>
    </message>
    <message>
      <source>Male</source>
      <translation>Hombre</translation>
    </message>
    <message>
      <source>Malignant on biopsy</source>
      <translation>Maligna en la biopsia</translation>
    </message>
    <message>
      <source>Map its spots</source>
      <translation>Mapear sus manchas</translation>
    </message>
    <message>
      <source>Margins</source>
      <translation>Márgenes</translation>
    </message>
    <message>
      <source>Mark all spots</source>
      <translation>Marcar todas</translation>
    </message>
    <message>
      <source>Mark as sent</source>
      <translation>Marcar como enviada</translation>
    </message>
    <message>
      <source>Mark the lesion</source>
      <translation>Marcar la lesión</translation>
    </message>
    <message>
      <source>Meaning of M</source>
      <translation>Significado de M</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Medir</translation>
    </message>
    <message>
      <source>Measure again</source>
      <translation>Medir de nuevo</translation>
    </message>
    <message>
      <source>Measurements only</source>
      <translation>Solo mediciones</translation>
    </message>
    <message>
      <source>Measures the time, memory and power of the installed models, on drawn lesions.</source>
      <translation>Mide el tiempo, la memoria y el consumo de los modelos instalados, con lesiones dibujadas.</translation>
    </message>
    <message>
      <source>Measuring…</source>
      <translation>Midiendo…</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Medical history</source>
      <translation>Antecedentes</translation>
    </message>
    <message>
      <source>Melanoma</source>
      <translation>Melanoma</translation>
    </message>
    <message>
      <source>Melanoma cannot be ruled out.</source>
      <translation>No se puede descartar un melanoma.</translation>
    </message>
    <message>
      <source>Melanoma in situ</source>
      <translation>Melanoma in situ</translation>
    </message>
    <message>
      <source>Melanoma in the family</source>
      <translation>Melanoma en la familia</translation>
    </message>
    <message>
      <source>Melanomas referred</source>
      <translation>Melanomas derivados</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Fusionar</translation>
    </message>
    <message>
      <source>Merge two records</source>
      <translation>Fusionar dos fichas</translation>
    </message>
    <message>
      <source>Merged</source>
      <translation>Fusión</translation>
    </message>
    <message>
      <source>Minute</source>
      <translation>Minuto</translation>
    </message>
    <message>
      <source>Mistakes in the settings</source>
      <translation>Errores en la configuración</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>Models, camera, power</source>
      <translation>Modelos, cámara, alimentación</translation>
    </message>
    <message>
      <source>Mole (nevus)</source>
      <translation>Lunar (nevo)</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mes</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Mes primero</translation>
    </message>
    <message>
      <source>Months still to be written: {count}.</source>
      <translation>Meses pendientes de escribir: {count}.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Mover</translation>
    </message>
    <message>
      <source>Move the photo</source>
      <translation>Mover la foto</translation>
    </message>
    <message>
      <source>Move the photo to {name}?</source>
      <translation>¿Mover la foto a {name}?</translation>
    </message>
    <message>
      <source>Moved a photo</source>
      <translation>Foto movida</translation>
    </message>
    <message>
      <source>Movement could not be followed. Put the marker around the lesion.</source>
      <translation>No se pudo seguir el movimiento. Ponga el marcador alrededor de la lesión.</translation>
    </message>
    <message>
      <source>Mucosa</source>
      <translation>Mucosa</translation>
    </message>
    <message>
      <source>Nail</source>
      <translation>Uña</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Name of the clinic</source>
      <translation>Nombre del centro</translation>
    </message>
    <message>
      <source>Name, birth date, consent</source>
      <translation>Nombre, nacimiento, consentimiento</translation>
    </message>
    <message>
      <source>Namesake: no record number shows that it is the same person.</source>
      <translation>Homónimo: ningún número de historia indica que sea la misma persona.</translation>
    </message>
    <message>
      <source>Neck</source>
      <translation>Cuello</translation>
    </message>
    <message>
      <source>Needs a close-up</source>
      <translation>Falta foto de cerca</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nueva</translation>
    </message>
    <message>
      <source>New PIN</source>
      <translation>PIN nuevo</translation>
    </message>
    <message>
      <source>New PIN (6 digits)</source>
      <translation>PIN nuevo (6 dígitos)</translation>
    </message>
    <message>
      <source>New account</source>
      <translation>Nueva cuenta</translation>
    </message>
    <message>
      <source>New lesion</source>
      <translation>Nueva lesión</translation>
    </message>
    <message>
      <source>New password</source>
      <translation>Nueva contraseña</translation>
    </message>
    <message>
      <source>New password (12 characters or more)</source>
      <translation>Nueva contraseña (12 caracteres o más)</translation>
    </message>
    <message>
      <source>New patient</source>
      <translation>Nuevo paciente</translation>
    </message>
    <message>
      <source>New photo</source>
      <translation>Nueva foto</translation>
    </message>
    <message>
      <source>New spot</source>
      <translation>Mancha nueva</translation>
    </message>
    <message>
      <source>New: {new}. Changed: {changed}.</source>
      <translation>Nuevas: {new}. Con cambios: {changed}.</translation>
    </message>
    <message>
      <source>New: {new}. On file already: {known}.</source>
      <translation>Nuevos: {new}. Ya registrados: {known}.</translation>
    </message>
    <message>
      <source>Newer</source>
      <translation>Más recientes</translation>
    </message>
    <message>
      <source>Newest</source>
      <translation>La más reciente</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Next come a photo, 60 s of cooling and 90 s of recording.</source>
      <translation>Siguen una foto, 60 s de enfriamiento y 90 s de grabación.</translation>
    </message>
    <message>
      <source>Next lesion</source>
      <translation>Siguiente lesión</translation>
    </message>
    <message>
      <source>Next spot</source>
      <translation>Mancha siguiente</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No camera was found. Plug one in, or use a photo from a USB drive.</source>
      <translation>No se encontró ninguna cámara. Conecte una o use una foto de una memoria USB.</translation>
    </message>
    <message>
      <source>No change seen</source>
      <translation>Sin cambios visibles</translation>
    </message>
    <message>
      <source>No concern on clinical examination</source>
      <translation>Sin sospecha en la exploración clínica</translation>
    </message>
    <message>
      <source>No earlier photo was compared.</source>
      <translation>No se comparó con ninguna foto anterior.</translation>
    </message>
    <message>
      <source>No further check is planned</source>
      <translation>No está prevista otra revisión</translation>
    </message>
    <message>
      <source>No growth beyond the noise. Area: {change} ({low} to {high}).</source>
      <translation>Sin crecimiento más allá del margen de error. Área: {change} (de {low} a {high}).</translation>
    </message>
    <message>
      <source>No lesion was found. Draw around it with a finger.</source>
      <translation>No se encontró ninguna lesión. Rodéela con el dedo.</translation>
    </message>
    <message>
      <source>No lesion was found. Move closer and put it in the centre.</source>
      <translation>No se encontró ninguna lesión. Acérquese y colóquela en el centro.</translation>
    </message>
    <message>
      <source>No lesions are recorded yet.</source>
      <translation>Aún no hay lesiones registradas.</translation>
    </message>
    <message>
      <source>No melanoma in the family</source>
      <translation>Sin melanoma en la familia</translation>
    </message>
    <message>
      <source>No patient matches.</source>
      <translation>Ningún paciente coincide.</translation>
    </message>
    <message>
      <source>No previous melanoma</source>
      <translation>Sin melanoma previo</translation>
    </message>
    <message>
      <source>No printer answers at this address (HTTP {status}). Check it.</source>
      <translation>Ninguna impresora responde en esta dirección (HTTP {status}). Compruébela.</translation>
    </message>
    <message>
      <source>No referral suggested</source>
      <translation>No sugiere derivar</translation>
    </message>
    <message>
      <source>No referral suggested by this image</source>
      <translation>Esta imagen no sugiere derivar</translation>
    </message>
    <message>
      <source>No referral suggested by this test</source>
      <translation>Esta prueba no sugiere derivar</translation>
    </message>
    <message>
      <source>No skin was found in this photo. Fill the picture with bare skin, in even light.</source>
      <translation>No se encontró piel en esta foto. Llene la imagen con piel descubierta y luz uniforme.</translation>
    </message>
    <message>
      <source>No spreadsheet</source>
      <translation>Sin hoja de cálculo</translation>
    </message>
    <message>
      <source>No thermal camera was found. Plug in a PureThermal with a FLIR Lepton 3.5, an InfiRay P2 Pro or a Topdon TC001.</source>
      <translation>No se encontró una cámara térmica. Conecte una PureThermal con FLIR Lepton 3.5, una InfiRay P2 Pro o una Topdon TC001.</translation>
    </message>
    <message>
      <source>No touchscreen was found.</source>
      <translation>No se encontró una pantalla táctil.</translation>
    </message>
    <message>
      <source>No verdict: no classifier could be used.</source>
      <translation>Sin veredicto: no se pudo usar ningún clasificador.</translation>
    </message>
    <message>
      <source>No verdict: the classifier was trained on another kind of camera or recording.</source>
      <translation>Sin veredicto: el clasificador se entrenó con otro tipo de cámara o de grabación.</translation>
    </message>
    <message>
      <source>No verdict: the test was flawed.</source>
      <translation>Sin veredicto: la prueba tuvo fallos.</translation>
    </message>
    <message>
      <source>No verdict: this clinic has trained no classifier for this camera.</source>
      <translation>Sin veredicto: esta clínica no ha entrenado un clasificador para esta cámara.</translation>
    </message>
    <message>
      <source>No verdict: this clinic's classifier is damaged and must be installed again.</source>
      <translation>Sin veredicto: el clasificador de esta clínica está dañado y debe instalarse de nuevo.</translation>
    </message>
    <message>
      <source>No {name} model is installed.</source>
      <translation>No hay ningún modelo {name} instalado.</translation>
    </message>
    <message>
      <source>None is plugged in. Only the thermal test needs one.</source>
      <translation>No hay ninguna conectada. Solo la prueba térmica la necesita.</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>Ninguno de estos</translation>
    </message>
    <message>
      <source>None on file.</source>
      <translation>No consta ninguna.</translation>
    </message>
    <message>
      <source>Nose</source>
      <translation>Nariz</translation>
    </message>
    <message>
      <source>Not a skin lesion</source>
      <translation>No es una lesión cutánea</translation>
    </message>
    <message>
      <source>Not comparable</source>
      <translation>No comparable</translation>
    </message>
    <message>
      <source>Not connected to {ssid}.</source>
      <translation>Sin conexión a {ssid}.</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Sin indicar</translation>
    </message>
    <message>
      <source>Not immunosuppressed</source>
      <translation>Sin inmunosupresión</translation>
    </message>
    <message>
      <source>Not malignant</source>
      <translation>No maligna</translation>
    </message>
    <message>
      <source>Not measured on this computer.</source>
      <translation>No se mide en este equipo.</translation>
    </message>
    <message>
      <source>Not recorded</source>
      <translation>No consta</translation>
    </message>
    <message>
      <source>Not saved: this lesion's record changed meanwhile. Go back, read it and decide again.</source>
      <translation>No se guardó: la ficha de esta lesión cambió entretanto. Vuelva, léala y decida de nuevo.</translation>
    </message>
    <message>
      <source>Not sent</source>
      <translation>Sin enviar</translation>
    </message>
    <message>
      <source>Not sharp: hold still and focus.</source>
      <translation>Falta nitidez: no se mueva y enfoque.</translation>
    </message>
    <message>
      <source>Not shown: {count}.</source>
      <translation>Sin mostrar: {count}.</translation>
    </message>
    <message>
      <source>Not signed in since the update</source>
      <translation>Sin entrar desde la actualización</translation>
    </message>
    <message>
      <source>Not told</source>
      <translation>Sin comunicar</translation>
    </message>
    <message>
      <source>Not updated</source>
      <translation>No se actualizó</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <source>Nothing is saved until you confirm the date.</source>
      <translation>No se guarda nada hasta que confirme la fecha.</translation>
    </message>
    <message>
      <source>Nothing is waiting here.</source>
      <translation>Aquí no hay nada pendiente.</translation>
    </message>
    <message>
      <source>Nothing was recorded. Repeat the test.</source>
      <translation>No se grabó nada. Repita la prueba.</translation>
    </message>
    <message>
      <source>OAuth 2 scope (optional)</source>
      <translation>Ámbito de OAuth 2 (opcional)</translation>
    </message>
    <message>
      <source>OAuth 2 token address (optional)</source>
      <translation>Dirección del token de OAuth 2 (opcional)</translation>
    </message>
    <message>
      <source>Older</source>
      <translation>Anteriores</translation>
    </message>
    <message>
      <source>Once the letter is on its way, mark the referral as sent.</source>
      <translation>Cuando la carta esté en camino, marque la derivación como enviada.</translation>
    </message>
    <message>
      <source>Only a clinician can do this.</source>
      <translation>Solo un profesional puede hacer esto.</translation>
    </message>
    <message>
      <source>Only a kiosk that is installed on a Raspberry Pi updates this way.</source>
      <translation>Solo un quiosco instalado en una Raspberry Pi se actualiza así.</translation>
    </message>
    <message>
      <source>Only an administrator can do this.</source>
      <translation>Solo un administrador puede hacer esto.</translation>
    </message>
    <message>
      <source>Only an invasive melanoma has a Breslow depth.</source>
      <translation>Solo un melanoma invasivo tiene espesor de Breslow.</translation>
    </message>
    <message>
      <source>Only biopsied lesions are counted, so a cancer that everyone missed is not here.</source>
      <translation>Solo se cuentan las lesiones biopsiadas, así que un cáncer que nadie detectó no aparece aquí.</translation>
    </message>
    <message>
      <source>Only for a contact dermatoscope with fixed zoom.</source>
      <translation>Solo para un dermatoscopio de contacto con zoom fijo.</translation>
    </message>
    <message>
      <source>Only for a photo of something else. Its result is discarded too.</source>
      <translation>Solo si la foto es de otra cosa. Su resultado también se descarta.</translation>
    </message>
    <message>
      <source>Oozing</source>
      <translation>Exudación</translation>
    </message>
    <message>
      <source>Open its record</source>
      <translation>Abrir su registro</translation>
    </message>
    <message>
      <source>Open the lesion</source>
      <translation>Abrir la lesión</translation>
    </message>
    <message>
      <source>Opening the photo…</source>
      <translation>Abriendo la foto…</translation>
    </message>
    <message>
      <source>Or undo a mistake</source>
      <translation>O deshacer un error</translation>
    </message>
    <message>
      <source>Ordinary photo</source>
      <translation>Foto común</translation>
    </message>
    <message>
      <source>Original photos beside it: {count}.</source>
      <translation>Fotos originales junto a ella: {count}.</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Otro</translation>
    </message>
    <message>
      <source>Other lesions not referred (specificity)</source>
      <translation>Otras lesiones no derivadas (especificidad)</translation>
    </message>
    <message>
      <source>Other, malignant</source>
      <translation>Otro, maligno</translation>
    </message>
    <message>
      <source>Other, not malignant</source>
      <translation>Otro, no maligno</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Desenlace</translation>
    </message>
    <message>
      <source>Outcome received</source>
      <translation>Desenlace recibido</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Contorno</translation>
    </message>
    <message>
      <source>Outside the earlier photo</source>
      <translation>Fuera de la foto anterior</translation>
    </message>
    <message>
      <source>Outside what this model was tested on</source>
      <translation>Fuera de los casos en que se probó este modelo</translation>
    </message>
    <message>
      <source>Over 1 year</source>
      <translation>Más de 1 año</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>Atrasado</translation>
    </message>
    <message>
      <source>Overdue limits</source>
      <translation>Plazos</translation>
    </message>
    <message>
      <source>Overdue work</source>
      <translation>Tareas atrasadas</translation>
    </message>
    <message>
      <source>Overdue: it has not been sent.</source>
      <translation>Atrasada: no se ha enviado.</translation>
    </message>
    <message>
      <source>Overdue: no outcome has arrived.</source>
      <translation>Atrasada: no ha llegado el desenlace.</translation>
    </message>
    <message>
      <source>Overdue: the patient has not been seen.</source>
      <translation>Atrasada: no se ha atendido al paciente.</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Vista general</translation>
    </message>
    <message>
      <source>Overview, close-up, dermoscopy</source>
      <translation>General, de cerca, dermatoscopia</translation>
    </message>
    <message>
      <source>PIN</source>
      <translation>PIN</translation>
    </message>
    <message>
      <source>Pages: {count}. Tap one to enlarge it.</source>
      <translation>Páginas: {count}. Toque una para ampliarla.</translation>
    </message>
    <message>
      <source>Palm</source>
      <translation>Palma</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>Tamaño del papel</translation>
    </message>
    <message>
      <source>Part of the lesion moved out of view. Keep the patient still.</source>
      <translation>Parte de la lesión salió de la imagen. Mantenga quieto al paciente.</translation>
    </message>
    <message>
      <source>Part of the recording is missing or hidden. Check the cable; keep the view clear.</source>
      <translation>Parte de la grabación falta o está tapada. Revise el cable y no tape la vista.</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Contraseña</translation>
    </message>
    <message>
      <source>Password or recovery code</source>
      <translation>Contraseña o código de recuperación</translation>
    </message>
    <message>
      <source>Passwords unlock the encrypted records. A few unrelated words make a good one.</source>
      <translation>Las contraseñas abren los registros cifrados. Unas palabras sin relación entre sí son una buena opción.</translation>
    </message>
    <message>
      <source>Patient data never goes to the kiosk's own card unencrypted. Choose a USB drive.</source>
      <translation>Los datos de pacientes nunca van sin cifrar a la tarjeta del quiosco. Elija una memoria USB.</translation>
    </message>
    <message>
      <source>Patient not told</source>
      <translation>Sin comunicar</translation>
    </message>
    <message>
      <source>Patient told</source>
      <translation>Paciente informado</translation>
    </message>
    <message>
      <source>Patient told on {date}</source>
      <translation>Comunicado al paciente el {date}</translation>
    </message>
    <message>
      <source>Patient's contact</source>
      <translation>Contacto del paciente</translation>
    </message>
    <message>
      <source>Patients</source>
      <translation>Pacientes</translation>
    </message>
    <message>
      <source>Patients in that measurement</source>
      <translation>Pacientes de esa medición</translation>
    </message>
    <message>
      <source>Patients left out, who refused consent: {count}.</source>
      <translation>Pacientes omitidos por denegar el consentimiento: {count}.</translation>
    </message>
    <message>
      <source>Phone photo</source>
      <translation>Foto de teléfono</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>Foto</translation>
    </message>
    <message>
      <source>Photo type</source>
      <translation>Tipo de foto</translation>
    </message>
    <message>
      <source>Photo {number} of {count}</source>
      <translation>Foto {number} de {count}</translation>
    </message>
    <message>
      <source>Photograph the lesion and the whole marker</source>
      <translation>Fotografíe la lesión y todo el marcador</translation>
    </message>
    <message>
      <source>Photos and decisions</source>
      <translation>Fotos y decisiones</translation>
    </message>
    <message>
      <source>Photos on {drive}, newest first</source>
      <translation>Fotos en {drive}, las más recientes primero</translation>
    </message>
    <message>
      <source>Photos only</source>
      <translation>Solo fotos</translation>
    </message>
    <message>
      <source>Photos that the image archive still holds: {count}.</source>
      <translation>Fotos que aún conserva el archivo de imágenes: {count}.</translation>
    </message>
    <message>
      <source>Photos with a biopsy and consent to research: {count}.</source>
      <translation>Fotos con biopsia y consentimiento para investigación: {count}.</translation>
    </message>
    <message>
      <source>Please assess lesion {number} ({site}).</source>
      <translation>Se solicita valorar la lesión {number} ({site}).</translation>
    </message>
    <message>
      <source>Plug in a USB drive. It appears here by itself.</source>
      <translation>Conecte una memoria USB. Aparecerá aquí sola.</translation>
    </message>
    <message>
      <source>Postal address</source>
      <translation>Dirección postal</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>Alimentación</translation>
    </message>
    <message>
      <source>Power draw</source>
      <translation>Consumo</translation>
    </message>
    <message>
      <source>Present for</source>
      <translation>Tiempo de evolución</translation>
    </message>
    <message>
      <source>Present password</source>
      <translation>Contraseña actual</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <source>Previous melanoma</source>
      <translation>Melanoma previo</translation>
    </message>
    <message>
      <source>Previous spot</source>
      <translation>Mancha anterior</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimir</translation>
    </message>
    <message>
      <source>Printed on letters</source>
      <translation>Aparecen en las cartas</translation>
    </message>
    <message>
      <source>Printer address</source>
      <translation>Dirección de la impresora</translation>
    </message>
    <message>
      <source>Printer and paper</source>
      <translation>Impresora y papel</translation>
    </message>
    <message>
      <source>Put the update's signature beside it on the drive: {file_name}</source>
      <translation>Ponga la firma de la actualización junto a ella en la memoria: {file_name}</translation>
    </message>
    <message>
      <source>Quicker than the password</source>
      <translation>Más rápido que la contraseña</translation>
    </message>
    <message>
      <source>R</source>
      <translation>D</translation>
    </message>
    <message>
      <source>Raised</source>
      <translation>Con relieve</translation>
    </message>
    <message>
      <source>Record another step</source>
      <translation>Registrar otro paso</translation>
    </message>
    <message>
      <source>Record as sent</source>
      <translation>Registrar el envío</translation>
    </message>
    <message>
      <source>Record attendance</source>
      <translation>Registrar la asistencia</translation>
    </message>
    <message>
      <source>Record booking</source>
      <translation>Registrar la cita</translation>
    </message>
    <message>
      <source>Record number</source>
      <translation>Número de historia</translation>
    </message>
    <message>
      <source>Recording</source>
      <translation>Grabando</translation>
    </message>
    <message>
      <source>Records cannot be saved on this card.</source>
      <translation>No se pueden guardar registros en esta tarjeta.</translation>
    </message>
    <message>
      <source>Records that differ from the list: {count}.</source>
      <translation>Historias que difieren de la lista: {count}.</translation>
    </message>
    <message>
      <source>Records to correct there: {count}.</source>
      <translation>Fichas por corregir allí: {count}.</translation>
    </message>
    <message>
      <source>Recovery code</source>
      <translation>Código de recuperación</translation>
    </message>
    <message>
      <source>Recovery rate</source>
      <translation>Tasa de recuperación</translation>
    </message>
    <message>
      <source>Refer</source>
      <translation>Derivar</translation>
    </message>
    <message>
      <source>Refer, undecided</source>
      <translation>Derivar, sin decidir</translation>
    </message>
    <message>
      <source>Refer: high priority</source>
      <translation>Derivar: prioridad alta</translation>
    </message>
    <message>
      <source>Refer: routine priority</source>
      <translation>Derivar: prioridad normal</translation>
    </message>
    <message>
      <source>Referral</source>
      <translation>Derivación</translation>
    </message>
    <message>
      <source>Referral cancelled</source>
      <translation>Derivación anulada</translation>
    </message>
    <message>
      <source>Referral letter</source>
      <translation>Carta de derivación</translation>
    </message>
    <message>
      <source>Referral not assessed</source>
      <translation>Derivación no evaluada</translation>
    </message>
    <message>
      <source>Referrals</source>
      <translation>Derivaciones</translation>
    </message>
    <message>
      <source>Referrals and biopsies</source>
      <translation>Derivaciones y biopsias</translation>
    </message>
    <message>
      <source>Referrals without an outcome. Those that need action come first.</source>
      <translation>Derivaciones sin desenlace. Primero, las que requieren actuar.</translation>
    </message>
    <message>
      <source>Referred to</source>
      <translation>Destinatario</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>Denegado</translation>
    </message>
    <message>
      <source>Register as a new patient</source>
      <translation>Registrar como paciente nuevo</translation>
    </message>
    <message>
      <source>Registered</source>
      <translation>Registro</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove a part</source>
      <translation>Quitar una parte</translation>
    </message>
    <message>
      <source>Remove the PIN</source>
      <translation>Quitar el PIN</translation>
    </message>
    <message>
      <source>Remove this result?</source>
      <translation>¿Quitar este resultado?</translation>
    </message>
    <message>
      <source>Repeat it</source>
      <translation>Repítala</translation>
    </message>
    <message>
      <source>Repeat the PIN</source>
      <translation>Repita el PIN</translation>
    </message>
    <message>
      <source>Repeat the test</source>
      <translation>Repetir la prueba</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Sustituir</translation>
    </message>
    <message>
      <source>Replace the Refer?</source>
      <translation>¿Sustituir el resultado Derivar?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Restablecer</translation>
    </message>
    <message>
      <source>Restart the kiosk, and check again.</source>
      <translation>Reinicie el quiosco y compruebe de nuevo.</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurar una copia</translation>
    </message>
    <message>
      <source>Restored</source>
      <translation>Restaurado</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>Restaurando…</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Results that the patient has not been told, and incomplete margins.</source>
      <translation>Resultados sin comunicar al paciente y márgenes afectados.</translation>
    </message>
    <message>
      <source>Retake</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <source>Retake the photo</source>
      <translation>Repita la foto</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Review, undecided</source>
      <translation>Revisar, sin decidir</translation>
    </message>
    <message>
      <source>Right arm</source>
      <translation>Brazo derecho</translation>
    </message>
    <message>
      <source>Right class named (balanced accuracy)</source>
      <translation>Clase acertada (exactitud equilibrada)</translation>
    </message>
    <message>
      <source>Right leg</source>
      <translation>Pierna derecha</translation>
    </message>
    <message>
      <source>Risk factors</source>
      <translation>Factores de riesgo</translation>
    </message>
    <message>
      <source>Risk score {score}</source>
      <translation>Índice de riesgo {score}</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>Rol</translation>
    </message>
    <message>
      <source>Room for about {count} more visits.</source>
      <translation>Caben unas {count} visitas más.</translation>
    </message>
    <message>
      <source>Routine</source>
      <translation>Ordinaria</translation>
    </message>
    <message>
      <source>Routine referral</source>
      <translation>Derivación ordinaria</translation>
    </message>
    <message>
      <source>Routine, and not seen</source>
      <translation>Ordinaria, sin atender</translation>
    </message>
    <message>
      <source>Rows that repeat a patient, and are skipped: {count}.</source>
      <translation>Filas que repiten un paciente y se omiten: {count}.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save a support file</source>
      <translation>Guardar archivo de soporte</translation>
    </message>
    <message>
      <source>Save for review</source>
      <translation>Guardar para revisión</translation>
    </message>
    <message>
      <source>Save the workbook</source>
      <translation>Guardar la hoja de cálculo</translation>
    </message>
    <message>
      <source>Save to a drive</source>
      <translation>Guardar en memoria USB</translation>
    </message>
    <message>
      <source>Save without a decision</source>
      <translation>Guardar sin decidir</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Guardado</translation>
    </message>
    <message>
      <source>Saved for this lesion meanwhile: {summary}</source>
      <translation>Guardado entretanto para esta lesión: {summary}</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Guardado.</translation>
    </message>
    <message>
      <source>Saved. It is on the worklist for review.</source>
      <translation>Guardado. Queda en pendientes para su revisión.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <source>Scalp</source>
      <translation>Cuero cabelludo</translation>
    </message>
    <message>
      <source>Screen lock</source>
      <translation>Bloqueo de pantalla</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Search by name, record number or birth date</source>
      <translation>Busque por nombre, número de historia o fecha de nacimiento</translation>
    </message>
    <message>
      <source>Search to find others.</source>
      <translation>Busque para encontrar a otros.</translation>
    </message>
    <message>
      <source>Seborrheic keratosis</source>
      <translation>Queratosis seborreica</translation>
    </message>
    <message>
      <source>Second opinion</source>
      <translation>Segunda opinión</translation>
    </message>
    <message>
      <source>Second opinion (HASCC)</source>
      <translation>Segunda opinión (HASCC)</translation>
    </message>
    <message>
      <source>See again in</source>
      <translation>Volver a ver en</translation>
    </message>
    <message>
      <source>See or correct it</source>
      <translation>Verla o corregirla</translation>
    </message>
    <message>
      <source>See what is overdue</source>
      <translation>Ver lo atrasado</translation>
    </message>
    <message>
      <source>Seen</source>
      <translation>Atendida</translation>
    </message>
    <message>
      <source>Seen, but no outcome</source>
      <translation>Atendida, sin desenlace</translation>
    </message>
    <message>
      <source>Seen, not biopsied</source>
      <translation>Vista, sin biopsia</translation>
    </message>
    <message>
      <source>Send a support file to the update's maker.</source>
      <translation>Envíe un archivo de soporte al autor de la actualización.</translation>
    </message>
    <message>
      <source>Send earlier photos too</source>
      <translation>Enviar también las fotos anteriores</translation>
    </message>
    <message>
      <source>Send photos by DICOMweb</source>
      <translation>Enviar fotos por DICOMweb</translation>
    </message>
    <message>
      <source>Sender</source>
      <translation>Remitente</translation>
    </message>
    <message>
      <source>Sending is off. Once it is on, photos leave with the patient's name.</source>
      <translation>El envío está desactivado. Si se activa, las fotos salen con el nombre del paciente.</translation>
    </message>
    <message>
      <source>Sending is on. Photos waiting: {count}.</source>
      <translation>El envío está activado. Fotos en espera: {count}.</translation>
    </message>
    <message>
      <source>Sending stopped on an unexpected error, and will be tried again.</source>
      <translation>El envío se detuvo por un error inesperado y se volverá a intentar.</translation>
    </message>
    <message>
      <source>Sending to the printer…</source>
      <translation>Enviando a la impresora…</translation>
    </message>
    <message>
      <source>Sensitivity (95% interval)</source>
      <translation>Sensibilidad (IC 95%)</translation>
    </message>
    <message>
      <source>Sent</source>
      <translation>Enviada</translation>
    </message>
    <message>
      <source>Sent to the printer</source>
      <translation>Enviado a la impresora</translation>
    </message>
    <message>
      <source>Set the clock</source>
      <translation>Ajustar el reloj</translation>
    </message>
    <message>
      <source>Set the password</source>
      <translation>Establecer contraseña</translation>
    </message>
    <message>
      <source>Set up a new clinic</source>
      <translation>Configurar una clínica nueva</translation>
    </message>
    <message>
      <source>Setting up…</source>
      <translation>Configurando…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>Sexo</translation>
    </message>
    <message>
      <source>Sheets that are not imported: {names}.</source>
      <translation>Hojas que no se importan: {names}.</translation>
    </message>
    <message>
      <source>Sheets that are read: {names}.</source>
      <translation>Hojas que se leen: {names}.</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>Mayúsculas</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Shut down</source>
      <translation>Apagar</translation>
    </message>
    <message>
      <source>Shut down the kiosk?</source>
      <translation>¿Apagar el quiosco?</translation>
    </message>
    <message>
      <source>Shut down, and correct dermakiosk.txt on the card with a computer.</source>
      <translation>Apague y corrija dermakiosk.txt en la tarjeta con un ordenador.</translation>
    </message>
    <message>
      <source>Shut down, check the display's cables, and start again.</source>
      <translation>Apague, revise los cables de la pantalla y vuelva a encender.</translation>
    </message>
    <message>
      <source>Shutting down</source>
      <translation>Apagando</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>Lado a lado</translation>
    </message>
    <message>
      <source>Sign in</source>
      <translation>Entrar</translation>
    </message>
    <message>
      <source>Signed in</source>
      <translation>Inicio de sesión</translation>
    </message>
    <message>
      <source>Signed out</source>
      <translation>Cierre de sesión</translation>
    </message>
    <message>
      <source>Signing in…</source>
      <translation>Entrando…</translation>
    </message>
    <message>
      <source>Simulated thermal camera</source>
      <translation>Cámara térmica simulada</translation>
    </message>
    <message>
      <source>Simulated: no patient was recorded.</source>
      <translation>Simulación: no se grabó a ningún paciente.</translation>
    </message>
    <message>
      <source>Since childhood</source>
      <translation>Desde la infancia</translation>
    </message>
    <message>
      <source>Site not given</source>
      <translation>Localización no indicada</translation>
    </message>
    <message>
      <source>Site on the body</source>
      <translation>Localización en el cuerpo</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Size in mm</source>
      <translation>Tamaño en mm</translation>
    </message>
    <message>
      <source>Size ×{size}, darkness ×{darkness}.</source>
      <translation>Tamaño ×{size}, oscuridad ×{darkness}.</translation>
    </message>
    <message>
      <source>Skin</source>
      <translation>Piel</translation>
    </message>
    <message>
      <source>Skin lesion report</source>
      <translation>Informe de lesiones cutáneas</translation>
    </message>
    <message>
      <source>Skin type</source>
      <translation>Fototipo</translation>
    </message>
    <message>
      <source>Skin type (Fitzpatrick)</source>
      <translation>Fototipo (Fitzpatrick)</translation>
    </message>
    <message>
      <source>Skin type {skin_type}</source>
      <translation>Fototipo {skin_type}</translation>
    </message>
    <message>
      <source>Skin type {type}</source>
      <translation>Fototipo {type}</translation>
    </message>
    <message>
      <source>Skin's recovery rate</source>
      <translation>Recuperación de la piel</translation>
    </message>
    <message>
      <source>Software</source>
      <translation>Software</translation>
    </message>
    <message>
      <source>Solar lentigo</source>
      <translation>Lentigo solar</translation>
    </message>
    <message>
      <source>Sole</source>
      <translation>Planta del pie</translation>
    </message>
    <message>
      <source>Some records were damaged. The audit trail lists them; another drive may have them.</source>
      <translation>Algunos registros estaban dañados. La auditoría los indica; otra memoria puede tenerlos.</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Algo salió mal</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Origen</translation>
    </message>
    <message>
      <source>Specificity (95% interval)</source>
      <translation>Especificidad (IC 95%)</translation>
    </message>
    <message>
      <source>Speed, memory, power</source>
      <translation>Velocidad, memoria, consumo</translation>
    </message>
    <message>
      <source>Spot {number}</source>
      <translation>Mancha {number}</translation>
    </message>
    <message>
      <source>Spots</source>
      <translation>Manchas</translation>
    </message>
    <message>
      <source>Spots compared</source>
      <translation>Manchas comparadas</translation>
    </message>
    <message>
      <source>Spots to check: {count}</source>
      <translation>Por revisar: {count}</translation>
    </message>
    <message>
      <source>Spots: {count}.</source>
      <translation>Manchas: {count}.</translation>
    </message>
    <message>
      <source>Spreadsheet</source>
      <translation>Hoja de cálculo</translation>
    </message>
    <message>
      <source>Squamous cell carcinoma</source>
      <translation>Carcinoma espinocelular</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Empezar de nuevo</translation>
    </message>
    <message>
      <source>Start cooling</source>
      <translation>Empezar a enfriar</translation>
    </message>
    <message>
      <source>Start its record</source>
      <translation>Crear su registro</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>Iniciando la cámara…</translation>
    </message>
    <message>
      <source>Stop sending</source>
      <translation>Dejar de enviar</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>Deteniendo…</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Almacenamiento</translation>
    </message>
    <message>
      <source>Suspected diagnosis: {diagnosis}.</source>
      <translation>Sospecha diagnóstica: {diagnosis}.</translation>
    </message>
    <message>
      <source>Swap day and month</source>
      <translation>Invertir día y mes</translation>
    </message>
    <message>
      <source>Symptoms</source>
      <translation>Síntomas</translation>
    </message>
    <message>
      <source>Take photo</source>
      <translation>Tomar foto</translation>
    </message>
    <message>
      <source>Taken by {name}</source>
      <translation>Tomada por {name}</translation>
    </message>
    <message>
      <source>Takes two minutes</source>
      <translation>Lleva dos minutos</translation>
    </message>
    <message>
      <source>Tap a missed spot to add it. Tap a ring to remove it.</source>
      <translation>Toque una mancha omitida para añadirla. Toque un anillo para quitarlo.</translation>
    </message>
    <message>
      <source>Tap any spot in the photo to enlarge it.</source>
      <translation>Toque una mancha de la foto para ampliarla.</translation>
    </message>
    <message>
      <source>Tap at least two points on the photo, and the same on the thermal.</source>
      <translation>Toque al menos dos puntos en la foto, y los mismos en la imagen térmica.</translation>
    </message>
    <message>
      <source>Tap points on the skin, away from the lesion. The lesion may have grown.</source>
      <translation>Toque puntos de la piel, lejos de la lesión. La lesión puede haber crecido.</translation>
    </message>
    <message>
      <source>Tap the same two or more points in both pictures, in the same order.</source>
      <translation>Toque los mismos dos o más puntos en ambas imágenes, en el mismo orden.</translation>
    </message>
    <message>
      <source>Tap the same {count} or more marks on the skin in both photos, in the same order: freckles, pores or vessels around the lesion.</source>
      <translation>Toque las mismas {count} o más marcas de la piel en ambas fotos, en el mismo orden: pecas, poros o vasos alrededor de la lesión.</translation>
    </message>
    <message>
      <source>Tap two marks of a ruler in the photo. How far apart are they?</source>
      <translation>Toque dos marcas de una regla en la foto. ¿Cuánto distan?</translation>
    </message>
    <message>
      <source>Tap two marks of the ruler, and choose the distance between them.</source>
      <translation>Toque dos marcas de la regla y elija la distancia entre ellas.</translation>
    </message>
    <message>
      <source>Tap where the lesion is.</source>
      <translation>Toque donde está la lesión.</translation>
    </message>
    <message>
      <source>Telephone</source>
      <translation>Teléfono</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Temperatura</translation>
    </message>
    <message>
      <source>That is not a date. Give the day, the month and a four-digit year.</source>
      <translation>Esa fecha no es válida. Indique el día, el mes y un año de cuatro cifras.</translation>
    </message>
    <message>
      <source>That is right</source>
      <translation>Es correcto</translation>
    </message>
    <message>
      <source>That place is outside the photo. Tap on the spot itself.</source>
      <translation>Ese lugar está fuera de la foto. Toque la mancha misma.</translation>
    </message>
    <message>
      <source>The 7-point checklist score is 3 or more.</source>
      <translation>La puntuación en la lista de 7 puntos es de 3 o más.</translation>
    </message>
    <message>
      <source>The Breslow depth must be above 0 and at most {max_mm} mm.</source>
      <translation>El espesor de Breslow debe ser mayor que 0 y no superar {max_mm} mm.</translation>
    </message>
    <message>
      <source>The PIN cannot be used now. Enter your password.</source>
      <translation>Ahora no se puede usar el PIN. Escriba su contraseña.</translation>
    </message>
    <message>
      <source>The PIN is wrong. Tries left: {remaining_count}.</source>
      <translation>El PIN es incorrecto. Intentos restantes: {remaining_count}.</translation>
    </message>
    <message>
      <source>The PIN unlocks the screen for 12 hours after you enter your password. It is forgotten when the kiosk is switched off.</source>
      <translation>El PIN desbloquea la pantalla durante 12 horas después de escribir su contraseña. Se olvida al apagar el quiosco.</translation>
    </message>
    <message>
      <source>The Wi-Fi password has no network name.</source>
      <translation>La contraseña de Wi-Fi no tiene nombre de red.</translation>
    </message>
    <message>
      <source>The Wi-Fi password is still in the settings file. Restart, or delete it.</source>
      <translation>La contraseña de Wi-Fi sigue en el archivo de ajustes. Reinicie o bórrela.</translation>
    </message>
    <message>
      <source>The appointment is before the referral, or more than {max_years} years away. Check its date.</source>
      <translation>La cita es anterior a la derivación o faltan más de {max_years} años. Revise la fecha.</translation>
    </message>
    <message>
      <source>The archive cannot be reached. Photos wait until it can.</source>
      <translation>No se puede contactar con el archivo de imágenes. Las fotos quedan en espera.</translation>
    </message>
    <message>
      <source>The archive refused a photo (HTTP {status}). Ask who runs it.</source>
      <translation>El archivo de imágenes rechazó una foto (HTTP {status}). Consulte a su responsable.</translation>
    </message>
    <message>
      <source>The archive refused the user name or password. Check them.</source>
      <translation>El archivo de imágenes rechazó el usuario o la contraseña. Compruébelos.</translation>
    </message>
    <message>
      <source>The archive stored nothing (HTTP {status}). Check its address.</source>
      <translation>El archivo de imágenes no guardó nada (HTTP {status}). Compruebe su dirección.</translation>
    </message>
    <message>
      <source>The archive's certificate is not trusted ({reason}). Check the date and the address.</source>
      <translation>El certificado del archivo no es de confianza ({reason}). Compruebe la fecha y la dirección.</translation>
    </message>
    <message>
      <source>The audit trail keeps what it said.</source>
      <translation>La auditoría conserva lo que decía.</translation>
    </message>
    <message>
      <source>The backup is on {drive}.</source>
      <translation>La copia está en {drive}.</translation>
    </message>
    <message>
      <source>The backup on this drive has records that this kiosk lacks, so it was left as it is. Use another drive.</source>
      <translation>La copia de esta memoria tiene registros que faltan en este quiosco, así que no se tocó. Use otra memoria.</translation>
    </message>
    <message>
      <source>The backup was made on {date}. Patients: {patients}. Visits: {visits}.</source>
      <translation>La copia se hizo el {date}. Pacientes: {patients}. Visitas: {visits}.</translation>
    </message>
    <message>
      <source>The biopsy date is before the patient's birth. Check it.</source>
      <translation>La fecha de la biopsia es anterior al nacimiento del paciente. Revísela.</translation>
    </message>
    <message>
      <source>The biopsy date is in the future. Check it.</source>
      <translation>La fecha de la biopsia es futura. Compruébela.</translation>
    </message>
    <message>
      <source>The biopsy date is too long ago. Check its year.</source>
      <translation>La fecha de la biopsia es demasiado antigua. Revise el año.</translation>
    </message>
    <message>
      <source>The birth date is in the future. Check it.</source>
      <translation>La fecha de nacimiento es futura. Compruébela.</translation>
    </message>
    <message>
      <source>The birth date is too long ago. Check its year.</source>
      <translation>La fecha de nacimiento es demasiado antigua. Compruebe el año.</translation>
    </message>
    <message>
      <source>The board slowed itself down. Check its cooling and its power supply.</source>
      <translation>La placa redujo su velocidad. Revise la refrigeración y la fuente de alimentación.</translation>
    </message>
    <message>
      <source>The border is unclear or cut off. Compare it with the line, by eye.</source>
      <translation>El borde es difuso o está cortado. Compárelo a ojo con la línea.</translation>
    </message>
    <message>
      <source>The camera is busy. Unplug it and plug it in again.</source>
      <translation>La cámara está ocupada. Desconéctela y vuelva a conectarla.</translation>
    </message>
    <message>
      <source>The camera stopped. Check its cable; it comes back by itself.</source>
      <translation>La cámara se detuvo. Revise el cable; volverá sola.</translation>
    </message>
    <message>
      <source>The card could not be read or written, and may be failing. Tell a technician.</source>
      <translation>No se pudo leer o escribir la tarjeta; puede estar fallando. Avise al técnico.</translation>
    </message>
    <message>
      <source>The card has too little room for this update.</source>
      <translation>La tarjeta no tiene espacio para esta actualización.</translation>
    </message>
    <message>
      <source>The card is full, so this was not saved. Earlier records are safe. Tell an administrator.</source>
      <translation>La tarjeta está llena y esto no se guardó. Los registros anteriores están a salvo. Avise a un administrador.</translation>
    </message>
    <message>
      <source>The card is nearly full</source>
      <translation>La tarjeta está casi llena</translation>
    </message>
    <message>
      <source>The card is read-only, so this was not saved. Earlier records are safe. The card may be worn out: tell a technician.</source>
      <translation>La tarjeta es de solo lectura y esto no se guardó. Los registros anteriores están a salvo. Puede estar desgastada: avise al técnico.</translation>
    </message>
    <message>
      <source>The card may be worn out. Copy the clinic's folder to a new one.</source>
      <translation>La tarjeta puede estar desgastada. Copie la carpeta de la clínica a una nueva.</translation>
    </message>
    <message>
      <source>The certificate is not in PEM format. Ask for a .pem file.</source>
      <translation>El certificado no está en formato PEM. Pida un archivo .pem.</translation>
    </message>
    <message>
      <source>The certificate will be used once you save.</source>
      <translation>El certificado se usará cuando guarde.</translation>
    </message>
    <message>
      <source>The change in area could not be measured.</source>
      <translation>No se pudo medir el cambio de área.</translation>
    </message>
    <message>
      <source>The check itself failed: {error_type}</source>
      <translation>La comprobación misma falló: {error_type}</translation>
    </message>
    <message>
      <source>The checklist is not filled in.</source>
      <translation>La lista está sin rellenar.</translation>
    </message>
    <message>
      <source>The chosen display was not found.</source>
      <translation>No se encontró la pantalla elegida.</translation>
    </message>
    <message>
      <source>The clinic's keys were changed. Lock the screen, and sign in again.</source>
      <translation>Se cambiaron las claves de la clínica. Bloquee la pantalla e inicie sesión de nuevo.</translation>
    </message>
    <message>
      <source>The clock could not be set. Ask the technician.</source>
      <translation>No se pudo ajustar el reloj. Consulte al técnico.</translation>
    </message>
    <message>
      <source>The clock has not been set since the power came on.</source>
      <translation>El reloj no se ha ajustado desde que se encendió el quiosco.</translation>
    </message>
    <message>
      <source>The clock is earlier than the last record.</source>
      <translation>El reloj es anterior al último registro.</translation>
    </message>
    <message>
      <source>The clock may be wrong. Confirm the date before saving.</source>
      <translation>El reloj puede estar mal. Confirme la fecha antes de guardar.</translation>
    </message>
    <message>
      <source>The cooling was too weak. Cool for longer, and record at once.</source>
      <translation>El enfriamiento fue demasiado débil. Enfríe más tiempo y grabe de inmediato.</translation>
    </message>
    <message>
      <source>The cooling was uneven. Centre the air on the lesion.</source>
      <translation>El enfriamiento fue desigual. Centre el aire en la lesión.</translation>
    </message>
    <message>
      <source>The curves compare lesion and skin that started equally cold.</source>
      <translation>Las curvas comparan lesión y piel que empezaron igual de frías.</translation>
    </message>
    <message>
      <source>The date is confirmed. Now save again.</source>
      <translation>Fecha confirmada. Ahora vuelva a guardar.</translation>
    </message>
    <message>
      <source>The date must be confirmed after each start. Fit a DS3231 clock module.</source>
      <translation>Hay que confirmar la fecha tras cada arranque. Instale un módulo de reloj DS3231.</translation>
    </message>
    <message>
      <source>The date must lie between the day of the referral and today.</source>
      <translation>La fecha debe estar entre el día de la derivación y hoy.</translation>
    </message>
    <message>
      <source>The decision and notes stay on the old lesion: discharge it if they do not apply. A referral or a follow-up date is also copied with the photo.</source>
      <translation>La decisión y las notas quedan en la lesión anterior: dele el alta si no corresponden. Una derivación o una fecha de control también se copia con la foto.</translation>
    </message>
    <message>
      <source>The document could not be made. Try again.</source>
      <translation>No se pudo crear el documento. Inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The drive did not store the backup correctly, and may be failing. Use another.</source>
      <translation>La memoria no guardó bien la copia y puede estar fallando. Use otra.</translation>
    </message>
    <message>
      <source>The drive has no file of this kind: {suffixes}</source>
      <translation>La memoria no tiene archivos de este tipo: {suffixes}</translation>
    </message>
    <message>
      <source>The drive is full. Free some space on it, or use another.</source>
      <translation>La memoria está llena. Libere espacio o use otra.</translation>
    </message>
    <message>
      <source>The drive is read-only. Unlock it, or use another.</source>
      <translation>La memoria es de solo lectura. Desbloquéela o use otra.</translation>
    </message>
    <message>
      <source>The drive is still in use. Wait a moment, then eject it again.</source>
      <translation>La memoria sigue en uso. Espere un momento y vuelva a expulsarla.</translation>
    </message>
    <message>
      <source>The drive was removed or failed. Plug it in and try again.</source>
      <translation>La memoria se retiró o falló. Conéctela e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The file cannot be read: {reason}.</source>
      <translation>No se puede leer el archivo: {reason}.</translation>
    </message>
    <message>
      <source>The file has {count} images, and the limit is {limit}. Save the photo by itself.</source>
      <translation>El archivo tiene {count} imágenes, y el límite es {limit}. Guarde la foto por separado.</translation>
    </message>
    <message>
      <source>The file holds more than {max_count} images. Save the ones you need separately.</source>
      <translation>El archivo tiene más de {max_count} imágenes. Guarde por separado las que necesite.</translation>
    </message>
    <message>
      <source>The file is empty. Copy it again.</source>
      <translation>El archivo está vacío. Cópielo de nuevo.</translation>
    </message>
    <message>
      <source>The file is larger than {max_size_mb} MB. Save a smaller copy.</source>
      <translation>El archivo supera los {max_size_mb} MB. Guarde una copia más pequeña.</translation>
    </message>
    <message>
      <source>The follow-up date is before the visit. Check it.</source>
      <translation>La fecha de control es anterior a la visita. Compruébela.</translation>
    </message>
    <message>
      <source>The follow-up date is more than {max_years} years away. Check its year.</source>
      <translation>Faltan más de {max_years} años para la fecha de seguimiento. Revise el año.</translation>
    </message>
    <message>
      <source>The framebuffer display cannot be rotated.</source>
      <translation>La pantalla framebuffer no se puede girar.</translation>
    </message>
    <message>
      <source>The heat map is yellow where the model saw evidence for cancer.</source>
      <translation>El mapa de calor es amarillo donde el modelo vio indicios de cáncer.</translation>
    </message>
    <message>
      <source>The image archive keeps its old copy: tell who runs it.</source>
      <translation>El archivo de imágenes conserva su copia antigua: avise a su responsable.</translation>
    </message>
    <message>
      <source>The installed model was measured on photos that it never trained on; 95% intervals are in brackets. With this clinic's camera and patients it may do worse.</source>
      <translation>El modelo instalado se midió con fotos con las que nunca se entrenó; entre paréntesis, los intervalos del 95%. Con la cámara y los pacientes de esta clínica puede rendir peor.</translation>
    </message>
    <message>
      <source>The issuer can have at most {max_length} characters, and no backslash.</source>
      <translation>El emisor admite como máximo {max_length} caracteres, sin barra invertida.</translation>
    </message>
    <message>
      <source>The kiosk cannot change the archive. Ask who runs it to correct them there.</source>
      <translation>El quiosco no puede cambiar el archivo. Pida a su responsable que las corrija allí.</translation>
    </message>
    <message>
      <source>The kiosk could not shut down. Everything saved is safe.</source>
      <translation>El quiosco no pudo apagarse. Todo lo guardado está a salvo.</translation>
    </message>
    <message>
      <source>The kiosk said Refer</source>
      <translation>El quiosco indicó Derivar</translation>
    </message>
    <message>
      <source>The kiosk was updated to version {version}.</source>
      <translation>El quiosco se actualizó a la versión {version}.</translation>
    </message>
    <message>
      <source>The kiosk works meanwhile.</source>
      <translation>Mientras tanto, el quiosco funciona.</translation>
    </message>
    <message>
      <source>The kiosk's clock says {time}.</source>
      <translation>El reloj del quiosco marca {time}.</translation>
    </message>
    <message>
      <source>The kiosk's suggestion</source>
      <translation>Sugerencia del quiosco</translation>
    </message>
    <message>
      <source>The lesion covers no pixel that stayed in view. Move the camera closer, and keep the patient still.</source>
      <translation>Ningún píxel de la lesión permaneció a la vista. Acerque la cámara y mantenga quieto al paciente.</translation>
    </message>
    <message>
      <source>The lesion covers too few pixels. Move closer, or use the full-size photo.</source>
      <translation>La lesión ocupa muy pocos píxeles. Acérquese o use la foto a tamaño completo.</translation>
    </message>
    <message>
      <source>The lesion covers too few pixels. Move the thermal camera closer.</source>
      <translation>La lesión cubre muy pocos píxeles. Acerque la cámara térmica.</translation>
    </message>
    <message>
      <source>The lesion dotted in yellow is also referred. Examine it as a new lesion.</source>
      <translation>La lesión punteada en amarillo también debe derivarse. Examínela como lesión nueva.</translation>
    </message>
    <message>
      <source>The lesion has bled.</source>
      <translation>La lesión ha sangrado.</translation>
    </message>
    <message>
      <source>The lesion has changed.</source>
      <translation>La lesión ha cambiado.</translation>
    </message>
    <message>
      <source>The lesion has grown.</source>
      <translation>La lesión ha crecido.</translation>
    </message>
    <message>
      <source>The lesion has no outline. Draw one on the photo.</source>
      <translation>La lesión no tiene contorno. Dibuje uno en la foto.</translation>
    </message>
    <message>
      <source>The lesion lies outside the thermal picture. Aim the camera.</source>
      <translation>La lesión queda fuera de la imagen térmica. Apunte la cámara.</translation>
    </message>
    <message>
      <source>The line is the earlier outline. Also look for change in shape and colour.</source>
      <translation>La línea es el contorno anterior. Busque también cambios de forma y de color.</translation>
    </message>
    <message>
      <source>The marker was not found in the photo. Align by taps instead.</source>
      <translation>No se encontró el marcador en la foto. Alinee tocando puntos.</translation>
    </message>
    <message>
      <source>The marker was not found in the thermal picture. Align by taps instead.</source>
      <translation>No se encontró el marcador en la imagen térmica. Alinee tocando puntos.</translation>
    </message>
    <message>
      <source>The marks are too close together. Use a longer stretch of the ruler.</source>
      <translation>Las marcas están demasiado juntas. Use un tramo más largo de la regla.</translation>
    </message>
    <message>
      <source>The model file {path} is missing or damaged. Install it again.</source>
      <translation>El archivo de modelo {path} falta o está dañado. Instálelo de nuevo.</translation>
    </message>
    <message>
      <source>The model in {directory} lacks its model.json, or was renamed. Copy it again.</source>
      <translation>Al modelo de {directory} le falta su model.json, o se le cambió el nombre. Cópielo de nuevo.</translation>
    </message>
    <message>
      <source>The model {name} calculates wrongly on this computer.</source>
      <translation>El modelo {name} calcula mal en este equipo.</translation>
    </message>
    <message>
      <source>The models could not be measured. Run the health check.</source>
      <translation>No se pudieron medir los modelos. Abra «Estado del quiosco».</translation>
    </message>
    <message>
      <source>The name is longer than {max_length} characters.</source>
      <translation>El nombre tiene más de {max_length} caracteres.</translation>
    </message>
    <message>
      <source>The name or the password is wrong.</source>
      <translation>El nombre o la contraseña son incorrectos.</translation>
    </message>
    <message>
      <source>The name, password or recovery code is wrong. A backup opens with the passwords and the recovery code of the day it was made.</source>
      <translation>El nombre, la contraseña o el código de recuperación son incorrectos. Una copia se abre con las contraseñas y el código de recuperación del día en que se hizo.</translation>
    </message>
    <message>
      <source>The network printer's IP address is enough. Leave it empty for none.</source>
      <translation>Basta la dirección IP de la impresora de red. Déjela vacía si no hay ninguna.</translation>
    </message>
    <message>
      <source>The outline is not the size of the thermal picture. Align again.</source>
      <translation>El contorno no tiene el tamaño de la imagen térmica. Alinee de nuevo.</translation>
    </message>
    <message>
      <source>The patient declines referral</source>
      <translation>El paciente rechaza la derivación</translation>
    </message>
    <message>
      <source>The patient has been told</source>
      <translation>Ya se comunicó al paciente</translation>
    </message>
    <message>
      <source>The patient has not been told.</source>
      <translation>No se ha comunicado al paciente.</translation>
    </message>
    <message>
      <source>The patient has refused consent to photos.</source>
      <translation>El paciente ha denegado el consentimiento para fotos.</translation>
    </message>
    <message>
      <source>The patient is erased from this kiosk.</source>
      <translation>El paciente se ha borrado de este quiosco.</translation>
    </message>
    <message>
      <source>The patient is under 18.</source>
      <translation>El paciente es menor de 18 años.</translation>
    </message>
    <message>
      <source>The patient withdrew consent</source>
      <translation>El paciente retiró el consentimiento</translation>
    </message>
    <message>
      <source>The patient's movement since aligning is unknown. Align again.</source>
      <translation>No se sabe cuánto se movió el paciente desde la alineación. Alinee de nuevo.</translation>
    </message>
    <message>
      <source>The photo could not be read. Is the drive still plugged in?</source>
      <translation>No se pudo leer la foto. ¿Sigue conectada la memoria?</translation>
    </message>
    <message>
      <source>The photo is cut off or damaged. Copy it again.</source>
      <translation>La foto está incompleta o dañada. Cópiela de nuevo.</translation>
    </message>
    <message>
      <source>The photo is now in the record of {name}.</source>
      <translation>La foto está ahora en la ficha de {name}.</translation>
    </message>
    <message>
      <source>The photo is too large: {megapixels} megapixels, and the limit is {limit}. Save it at a smaller size.</source>
      <translation>La foto es demasiado grande: {megapixels} megapíxeles, y el límite es {limit}. Guárdela con un tamaño menor.</translation>
    </message>
    <message>
      <source>The photo is too small to map: {width}×{height} pixels. Use one of a megapixel or more.</source>
      <translation>La foto es demasiado pequeña: {width}×{height} píxeles. Use una de un megapíxel o más.</translation>
    </message>
    <message>
      <source>The photo is withdrawn.</source>
      <translation>La foto se ha retirado.</translation>
    </message>
    <message>
      <source>The photos could not be aligned, so their sizes may differ. Align by taps.</source>
      <translation>No se pudieron alinear las fotos, así que su escala puede diferir. Alinéelas a mano.</translation>
    </message>
    <message>
      <source>The photos do not match, so nothing was compared.</source>
      <translation>Las fotos no coinciden, así que no se comparó nada.</translation>
    </message>
    <message>
      <source>The picture has no colour. Use a colour photo without a filter.</source>
      <translation>La imagen no tiene color. Use una foto en color y sin filtros.</translation>
    </message>
    <message>
      <source>The picture is blank. Check the lens and take it again.</source>
      <translation>La imagen está vacía. Revise la lente y repítala.</translation>
    </message>
    <message>
      <source>The picture is blurred. Hold still, focus and take it again.</source>
      <translation>La imagen está borrosa. No se mueva, enfoque y repítala.</translation>
    </message>
    <message>
      <source>The picture is too bright. Lower the light or avoid glare.</source>
      <translation>La imagen es demasiado clara. Baje la luz o evite los reflejos.</translation>
    </message>
    <message>
      <source>The picture is too dark. Add light and take it again.</source>
      <translation>La imagen es demasiado oscura. Añada luz y repítala.</translation>
    </message>
    <message>
      <source>The picture is too small. Use the camera's full resolution.</source>
      <translation>La imagen es demasiado pequeña. Use la resolución completa de la cámara.</translation>
    </message>
    <message>
      <source>The points are too close together. Spread them around the lesion.</source>
      <translation>Los puntos están demasiado juntos. Repártalos alrededor de la lesión.</translation>
    </message>
    <message>
      <source>The points do not match. Tap the same points, in the same order, on both photos.</source>
      <translation>Los puntos no coinciden. Toque los mismos puntos, en el mismo orden, en ambas fotos.</translation>
    </message>
    <message>
      <source>The present code stops working, except on backups that were made before now.</source>
      <translation>El código actual dejará de funcionar, salvo en las copias hechas hasta ahora.</translation>
    </message>
    <message>
      <source>The present password is wrong.</source>
      <translation>La contraseña actual es incorrecta.</translation>
    </message>
    <message>
      <source>The printer cannot be reached. Check that it is on and connected.</source>
      <translation>No hay conexión con la impresora. Compruebe que está encendida y conectada.</translation>
    </message>
    <message>
      <source>The printer is busy. Try again in a moment.</source>
      <translation>La impresora está ocupada. Inténtelo de nuevo en un momento.</translation>
    </message>
    <message>
      <source>The printer refused the job (code {status}). Check it and its address.</source>
      <translation>La impresora rechazó el trabajo (código {status}). Revísela y compruebe su dirección.</translation>
    </message>
    <message>
      <source>The record, its photos and its rows in the spreadsheet are erased for good.</source>
      <translation>La ficha, sus fotos y sus filas de la hoja de cálculo se borran para siempre.</translation>
    </message>
    <message>
      <source>The recording ended early. Record the full 90 seconds.</source>
      <translation>La grabación terminó antes de tiempo. Grabe los 90 segundos completos.</translation>
    </message>
    <message>
      <source>The recording is empty. Record it again.</source>
      <translation>La grabación está vacía. Grabe de nuevo.</translation>
    </message>
    <message>
      <source>The records are damaged, and have been left as they are. Restore the latest backup.</source>
      <translation>Los registros están dañados y se han dejado como están. Restaure la última copia.</translation>
    </message>
    <message>
      <source>The records cannot be opened</source>
      <translation>No se pueden abrir los registros</translation>
    </message>
    <message>
      <source>The records could not be upgraded for this release, and are unchanged. Go back to the earlier release.</source>
      <translation>Los registros no se pudieron actualizar a esta versión y siguen intactos. Vuelva a la versión anterior.</translation>
    </message>
    <message>
      <source>The records keep their consent unless you apply the differences.</source>
      <translation>Las historias conservan su consentimiento si no aplica las diferencias.</translation>
    </message>
    <message>
      <source>The recovery code is from before the update, and must be replaced with this change. Have a pen ready.</source>
      <translation>El código de recuperación es anterior a la actualización y debe reemplazarse con este cambio. Tenga un bolígrafo a mano.</translation>
    </message>
    <message>
      <source>The referral is marked as sent.</source>
      <translation>La derivación consta como enviada.</translation>
    </message>
    <message>
      <source>The referral is saved</source>
      <translation>La derivación está guardada</translation>
    </message>
    <message>
      <source>The referral leans toward caution, so it can say Refer although the likeliest class is not a cancer.</source>
      <translation>La derivación tiende a la prudencia: puede indicar Derivar aunque la clase más probable no sea un cáncer.</translation>
    </message>
    <message>
      <source>The risk score ranks photos, and is not a chance of cancer. A photo is referred from the line on the scale upward, and has high priority in the dark red part.</source>
      <translation>La puntuación de riesgo ordena las fotos y no es una probabilidad de cáncer. Se deriva a partir de la línea de la escala, con prioridad alta en la parte roja oscura.</translation>
    </message>
    <message>
      <source>The same in both photos</source>
      <translation>Igual en ambas fotos</translation>
    </message>
    <message>
      <source>The scale must be above zero. Measure it again.</source>
      <translation>La escala debe ser mayor que cero. Mídala de nuevo.</translation>
    </message>
    <message>
      <source>The settings file cannot be read. Make it again.</source>
      <translation>No se puede leer el archivo de configuración. Créelo de nuevo.</translation>
    </message>
    <message>
      <source>The settings file has no mistakes.</source>
      <translation>El archivo de configuración no tiene errores.</translation>
    </message>
    <message>
      <source>The settings file must be a short, plain text. Save it again as UTF-8.</source>
      <translation>El archivo de configuración debe ser un texto simple y breve. Guárdelo de nuevo como UTF-8.</translation>
    </message>
    <message>
      <source>The site is a nail, palm, sole or mucosa.</source>
      <translation>La zona es una uña, una palma, una planta o una mucosa.</translation>
    </message>
    <message>
      <source>The size must be above 0 and at most {max_mm} mm.</source>
      <translation>El tamaño debe ser mayor que 0 y no superar {max_mm} mm.</translation>
    </message>
    <message>
      <source>The skin type is V or VI.</source>
      <translation>El fototipo es V o VI.</translation>
    </message>
    <message>
      <source>The skin type is one of I to VI.</source>
      <translation>El fototipo va de I a VI.</translation>
    </message>
    <message>
      <source>The sliders are off the settings that this accuracy was measured with.</source>
      <translation>Los controles no están en los valores con que se midió esta exactitud.</translation>
    </message>
    <message>
      <source>The specialist's result has arrived</source>
      <translation>Ha llegado el resultado del especialista</translation>
    </message>
    <message>
      <source>The spreadsheet is not encrypted: whoever has the drive can read it.</source>
      <translation>La hoja de cálculo no va cifrada: quien tenga la memoria puede leerla.</translation>
    </message>
    <message>
      <source>The spreadsheet's drive is not plugged in. It catches up when it is back.</source>
      <translation>La memoria de la hoja de cálculo no está conectada. Se pondrá al día al conectarla.</translation>
    </message>
    <message>
      <source>The spreadsheets were removed from the kiosk's own card. Choose a USB drive.</source>
      <translation>Las hojas de cálculo se han borrado de la tarjeta del quiosco. Elija una memoria USB.</translation>
    </message>
    <message>
      <source>The stored recovery code is damaged, so no backup was made. An administrator must make a new code.</source>
      <translation>El código de recuperación guardado está dañado y no se hizo la copia. Un administrador debe crear un código nuevo.</translation>
    </message>
    <message>
      <source>The taps are too close together. Tap points around the lesion.</source>
      <translation>Los puntos están demasiado juntos. Toque puntos alrededor de la lesión.</translation>
    </message>
    <message>
      <source>The taps do not match. Tap the same points in the same order.</source>
      <translation>Los puntos no coinciden. Toque los mismos puntos en el mismo orden.</translation>
    </message>
    <message>
      <source>The thermal camera is ready.</source>
      <translation>La cámara térmica está lista.</translation>
    </message>
    <message>
      <source>The thermal camera sends a picture that holds no temperatures. Use a radiometric camera, with radiometry turned on.</source>
      <translation>La cámara térmica envía una imagen sin temperaturas. Use una cámara radiométrica, con la radiometría activada.</translation>
    </message>
    <message>
      <source>The thermal camera stopped sending pictures. Plug it in again.</source>
      <translation>La cámara térmica dejó de enviar imágenes. Vuelva a conectarla.</translation>
    </message>
    <message>
      <source>The token address gave no token (HTTP {status}). Check the settings.</source>
      <translation>La dirección del token no devolvió ninguno (HTTP {status}). Compruebe los ajustes.</translation>
    </message>
    <message>
      <source>The two PINs differ. Enter them again.</source>
      <translation>Los dos PIN son distintos. Escríbalos de nuevo.</translation>
    </message>
    <message>
      <source>The two passwords differ. Type them again.</source>
      <translation>Las dos contraseñas no coinciden. Escríbalas de nuevo.</translation>
    </message>
    <message>
      <source>The two records are now one.</source>
      <translation>Las dos fichas son ahora una.</translation>
    </message>
    <message>
      <source>The update could not be installed on this system.</source>
      <translation>No se pudo instalar la actualización en este sistema.</translation>
    </message>
    <message>
      <source>The update could not upgrade the records, and was undone.</source>
      <translation>La actualización no pudo convertir los registros y se deshizo.</translation>
    </message>
    <message>
      <source>The update did not start, and was undone.</source>
      <translation>La actualización no arrancó y se deshizo.</translation>
    </message>
    <message>
      <source>The update did not work, and was undone.</source>
      <translation>La actualización no funcionó y se deshizo.</translation>
    </message>
    <message>
      <source>The update failed, and nothing changed. Check the drive, and try again.</source>
      <translation>La actualización falló y nada cambió. Revise la memoria e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The update was interrupted, and nothing changed. Start it again.</source>
      <translation>La actualización se interrumpió y nada cambió. Iníciela de nuevo.</translation>
    </message>
    <message>
      <source>The update's models failed their check.</source>
      <translation>Los modelos de la actualización no pasaron su comprobación.</translation>
    </message>
    <message>
      <source>The urgent limit must lie between the limit for sending and the routine limit.</source>
      <translation>El plazo urgente debe estar entre el de envío y el ordinario.</translation>
    </message>
    <message>
      <source>The voltage has been steady since power-up.</source>
      <translation>La tensión ha sido estable desde el encendido.</translation>
    </message>
    <message>
      <source>The voltage has been too low since power-up.</source>
      <translation>La tensión ha bajado demasiado desde el encendido.</translation>
    </message>
    <message>
      <source>The voltage is too low.</source>
      <translation>La tensión es demasiado baja.</translation>
    </message>
    <message>
      <source>The wide photo is saved.</source>
      <translation>La foto panorámica está guardada.</translation>
    </message>
    <message>
      <source>There are no patients yet.</source>
      <translation>Aún no hay pacientes.</translation>
    </message>
    <message>
      <source>There are no photos on this drive.</source>
      <translation>No hay fotos en esta memoria.</translation>
    </message>
    <message>
      <source>There is no DermaKiosk backup in this folder. Choose the backup drive.</source>
      <translation>No hay una copia de DermaKiosk en esta carpeta. Elija la memoria de las copias.</translation>
    </message>
    <message>
      <source>There is no backup yet.</source>
      <translation>Aún no hay ninguna copia.</translation>
    </message>
    <message>
      <source>There is no photo to save. Take one first.</source>
      <translation>No hay ninguna foto que guardar. Tome una primero.</translation>
    </message>
    <message>
      <source>There is not enough memory for this photo. Save it at a smaller size.</source>
      <translation>No hay memoria suficiente para esta foto. Guárdela con un tamaño menor.</translation>
    </message>
    <message>
      <source>Thermal camera</source>
      <translation>Cámara térmica</translation>
    </message>
    <message>
      <source>Thermal recordings: {count}.</source>
      <translation>Grabaciones térmicas: {count}.</translation>
    </message>
    <message>
      <source>Thermal result</source>
      <translation>Resultado térmico</translation>
    </message>
    <message>
      <source>Thermal test</source>
      <translation>Prueba térmica</translation>
    </message>
    <message>
      <source>Thermography</source>
      <translation>Termografía</translation>
    </message>
    <message>
      <source>These are scores, not chances.</source>
      <translation>Son puntuaciones, no probabilidades.</translation>
    </message>
    <message>
      <source>These models are whole, but have no reference outputs: {names}</source>
      <translation>Estos modelos están íntegros, pero no tienen resultados de referencia: {names}</translation>
    </message>
    <message>
      <source>These records changed after their photos were sent.</source>
      <translation>Estas fichas cambiaron después de enviar sus fotos.</translation>
    </message>
    <message>
      <source>These records were saved by a newer DermaKiosk. Update this one to open them.</source>
      <translation>Estos registros los guardó un DermaKiosk más nuevo. Actualice este para abrirlos.</translation>
    </message>
    <message>
      <source>These thermal findings are from a newer version. Update.</source>
      <translation>Estos resultados térmicos son de una versión más reciente. Actualice.</translation>
    </message>
    <message>
      <source>They can no longer sign in. All that they saved stays.</source>
      <translation>Ya no podrá entrar. Todo lo que guardó se conserva.</translation>
    </message>
    <message>
      <source>Thigh</source>
      <translation>Muslo</translation>
    </message>
    <message>
      <source>This DICOM file contains no image.</source>
      <translation>Este archivo DICOM no contiene ninguna imagen.</translation>
    </message>
    <message>
      <source>This DICOM image cannot be decoded from {syntax}. Export it as a JPEG.</source>
      <translation>Esta imagen DICOM no se puede decodificar desde {syntax}. Expórtela como JPEG.</translation>
    </message>
    <message>
      <source>This PIN is too easy to guess. Choose another.</source>
      <translation>Este PIN es demasiado fácil de adivinar. Elija otro.</translation>
    </message>
    <message>
      <source>This account's password does not open this backup. Use another account, or the recovery code.</source>
      <translation>La contraseña de esta cuenta no abre esta copia. Use otra cuenta o el código de recuperación.</translation>
    </message>
    <message>
      <source>This backup is damaged or incomplete. Use another.</source>
      <translation>Esta copia está dañada o incompleta. Use otra.</translation>
    </message>
    <message>
      <source>This backup is of another kiosk. Choose this one's backup drive.</source>
      <translation>Esta copia es de otro quiosco. Elija la memoria de las copias de este.</translation>
    </message>
    <message>
      <source>This card's system is older than the program. It lacks Wi-Fi, fonts for some names, and fixes to network names and time.</source>
      <translation>El sistema de esta tarjeta es más antiguo que el programa. Le faltan el Wi-Fi, las fuentes de algunos nombres y correcciones de los nombres y la hora de red.</translation>
    </message>
    <message>
      <source>This does not look like a close-up of skin. Fill the frame with the lesion.</source>
      <translation>No parece un primer plano de la piel. Llene el encuadre con la lesión.</translation>
    </message>
    <message>
      <source>This does not mean that you have cancer, but it is important that you go.</source>
      <translation>Esto no significa que tenga cáncer, pero es importante que acuda.</translation>
    </message>
    <message>
      <source>This drive has backups of several kiosks. Choose one's own folder.</source>
      <translation>Esta memoria tiene copias de varios quioscos. Elija la carpeta de uno.</translation>
    </message>
    <message>
      <source>This file is damaged, or was not signed with this kiosk's key.</source>
      <translation>Este archivo está dañado o no se firmó con la clave de este quiosco.</translation>
    </message>
    <message>
      <source>This folder already holds a clinic's records. Sign in instead.</source>
      <translation>Esta carpeta ya tiene los registros de una clínica. Entre con su cuenta.</translation>
    </message>
    <message>
      <source>This folder does not exist. Plug the drive in.</source>
      <translation>Esta carpeta no existe. Conecte la memoria.</translation>
    </message>
    <message>
      <source>This is a simulation, which runs faster than a real test.</source>
      <translation>Esto es una simulación, más rápida que una prueba real.</translation>
    </message>
    <message>
      <source>This is a wide photo. Map its spots, or take a close-up of one lesion.</source>
      <translation>Esta es una foto amplia. Mapee sus manchas o tome un primer plano de una lesión.</translation>
    </message>
    <message>
      <source>This is before the last record. Set the date and time.</source>
      <translation>Es anterior al último registro. Ajuste la fecha y la hora.</translation>
    </message>
    <message>
      <source>This is not a JPEG, PNG, WebP, BMP, TIFF, HEIC, AVIF or DICOM photo, or its start is damaged.</source>
      <translation>No es una foto JPEG, PNG, WebP, BMP, TIFF, HEIC, AVIF ni DICOM, o su inicio está dañado.</translation>
    </message>
    <message>
      <source>This is not the clinic's recovery code. Check each character.</source>
      <translation>Este no es el código de recuperación de la clínica. Revise cada carácter.</translation>
    </message>
    <message>
      <source>This is not the printer that was set up, so nothing was sent. Tell an administrator.</source>
      <translation>Esta no es la impresora configurada, así que no se envió nada. Avise a un administrador.</translation>
    </message>
    <message>
      <source>This kiosk already has records, and they were left as they are. Restore onto a new card, or into an empty folder.</source>
      <translation>Este quiosco ya tiene registros y se dejaron como están. Restaure en una tarjeta nueva o en una carpeta vacía.</translation>
    </message>
    <message>
      <source>This kiosk already has records. If they are damaged, sign in and check the records, then restore again.</source>
      <translation>Este quiosco ya tiene registros. Si están dañados, inicie sesión, verifique los registros y restaure de nuevo.</translation>
    </message>
    <message>
      <source>This kiosk was installed without a signing key, so it takes no updates.</source>
      <translation>Este quiosco se instaló sin clave de firma, así que no acepta actualizaciones.</translation>
    </message>
    <message>
      <source>This lesion belongs to another patient. Choose the lesion again.</source>
      <translation>Esta lesión es de otro paciente. Elija la lesión de nuevo.</translation>
    </message>
    <message>
      <source>This lesion has an open referral.</source>
      <translation>Esta lesión tiene una derivación abierta.</translation>
    </message>
    <message>
      <source>This patient has refused photos.</source>
      <translation>Este paciente no consiente las fotos.</translation>
    </message>
    <message>
      <source>This patient has refused photos. Change the consent in their record first.</source>
      <translation>Este paciente ha rechazado las fotos. Cambie antes el consentimiento en su ficha.</translation>
    </message>
    <message>
      <source>This patient has refused photos. If that has changed, correct the record first.</source>
      <translation>Este paciente ha rechazado las fotos. Si eso ha cambiado, corrija antes la ficha.</translation>
    </message>
    <message>
      <source>This patient may be registered already.</source>
      <translation>Puede que este paciente ya esté registrado.</translation>
    </message>
    <message>
      <source>This patient's</source>
      <translation>De este paciente</translation>
    </message>
    <message>
      <source>This photo</source>
      <translation>Esta foto</translation>
    </message>
    <message>
      <source>This photo is already saved for another patient. Check that it is the right one.</source>
      <translation>Esta foto ya está guardada para otro paciente. Compruebe que es la correcta.</translation>
    </message>
    <message>
      <source>This photo is saved for another patient.</source>
      <translation>Esta foto está guardada para otro paciente.</translation>
    </message>
    <message>
      <source>This photo was withdrawn.</source>
      <translation>Esta foto se retiró.</translation>
    </message>
    <message>
      <source>This picture could not be read.</source>
      <translation>No se pudo leer esta imagen.</translation>
    </message>
    <message>
      <source>This printer takes neither PDF nor IPP Everywhere. Choose another.</source>
      <translation>Esta impresora no admite PDF ni IPP Everywhere. Elija otra.</translation>
    </message>
    <message>
      <source>This record no longer exists. It may have been merged or erased.</source>
      <translation>Esta ficha ya no existe. Puede haberse fusionado o borrado.</translation>
    </message>
    <message>
      <source>This referral already has an outcome, or was cancelled.</source>
      <translation>Esta derivación ya tiene desenlace o se anuló.</translation>
    </message>
    <message>
      <source>This result is for the lesion with the solid outline only.</source>
      <translation>Este resultado es solo de la lesión con contorno continuo.</translation>
    </message>
    <message>
      <source>This text is too long. Shorten it.</source>
      <translation>Este texto es demasiado largo. Acórtelo.</translation>
    </message>
    <message>
      <source>This thermal camera's frames are in a layout that is not known. Use a PureThermal with a Lepton, an InfiRay P2 Pro or a Topdon TC001.</source>
      <translation>Esta cámara térmica usa un formato desconocido. Use una PureThermal con Lepton, una InfiRay P2 Pro o una Topdon TC001.</translation>
    </message>
    <message>
      <source>This update is for another kind of computer.</source>
      <translation>Esta actualización es para otro tipo de equipo.</translation>
    </message>
    <message>
      <source>This version is already installed.</source>
      <translation>Esta versión ya está instalada.</translation>
    </message>
    <message>
      <source>This version is older than the one installed.</source>
      <translation>Esta versión es anterior a la instalada.</translation>
    </message>
    <message>
      <source>This version is too old to open the clinic's records.</source>
      <translation>Esta versión es demasiado antigua para abrir los registros de la clínica.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <source>Threshold {score}</source>
      <translation>Umbral {score}</translation>
    </message>
    <message>
      <source>To get them, back up, flash a new card, and restore.</source>
      <translation>Para tenerlos, haga una copia de seguridad, grabe una tarjeta nueva y restaure.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Por revisar</translation>
    </message>
    <message>
      <source>To send</source>
      <translation>Por enviar</translation>
    </message>
    <message>
      <source>Too dark: add light.</source>
      <translation>Demasiado oscuro: añada luz.</translation>
    </message>
    <message>
      <source>Too few pixels of lesion and skin started equally cold. Cool evenly.</source>
      <translation>Muy pocos píxeles de lesión y piel empezaron igual de fríos. Enfríe de modo uniforme.</translation>
    </message>
    <message>
      <source>Too little of the recording is usable. Repeat the test.</source>
      <translation>Muy poco de la grabación es utilizable. Repita la prueba.</translation>
    </message>
    <message>
      <source>Too many wrong passwords. Try again in {delay_s} s.</source>
      <translation>Demasiadas contraseñas incorrectas. Inténtelo de nuevo en {delay_s} s.</translation>
    </message>
    <message>
      <source>Trust no result. Back up, and flash a new card.</source>
      <translation>No confíe en ningún resultado. Haga una copia de seguridad y grabe una tarjeta nueva.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
      <source>USB drives</source>
      <translation>Memorias USB</translation>
    </message>
    <message>
      <source>Under 1 month</source>
      <translation>Menos de 1 mes</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unlock with a PIN</source>
      <translation>Desbloquear con PIN</translation>
    </message>
    <message>
      <source>Untested</source>
      <translation>Sin validar</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Actualizar</translation>
    </message>
    <message>
      <source>Updated</source>
      <translation>Actualizado</translation>
    </message>
    <message>
      <source>Updating. This takes some minutes; leave the power and the drive in…</source>
      <translation>Actualizando. Tarda unos minutos; no quite la corriente ni la memoria…</translation>
    </message>
    <message>
      <source>Upper arm</source>
      <translation>Brazo</translation>
    </message>
    <message>
      <source>Urgent</source>
      <translation>Urgente</translation>
    </message>
    <message>
      <source>Urgent referral</source>
      <translation>Derivación urgente</translation>
    </message>
    <message>
      <source>Urgent, and not seen</source>
      <translation>Urgente, sin atender</translation>
    </message>
    <message>
      <source>Use a display of 800×480 or more.</source>
      <translation>Use una pantalla de 800×480 o más.</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Usarla</translation>
    </message>
    <message>
      <source>Use my password</source>
      <translation>Usar mi contraseña</translation>
    </message>
    <message>
      <source>Use the official 5.1 V, 3 A supply, and a powered hub for cameras and drives.</source>
      <translation>Use la fuente oficial de 5,1 V y 3 A, y un concentrador con alimentación para cámaras y memorias.</translation>
    </message>
    <message>
      <source>Use the recovery code</source>
      <translation>Usar el código de recuperación</translation>
    </message>
    <message>
      <source>Use this scale</source>
      <translation>Usar esta escala</translation>
    </message>
    <message>
      <source>Used the recovery code</source>
      <translation>Uso del código de recuperación</translation>
    </message>
    <message>
      <source>User name</source>
      <translation>Usuario</translation>
    </message>
    <message>
      <source>Usual recipient of referrals</source>
      <translation>Destinatario habitual de las derivaciones</translation>
    </message>
    <message>
      <source>Vascular lesion</source>
      <translation>Lesión vascular</translation>
    </message>
    <message>
      <source>Viewed</source>
      <translation>Consulta de la ficha</translation>
    </message>
    <message>
      <source>Visits: {visits}. Photos and recordings: {photos}.</source>
      <translation>Visitas: {visits}. Fotos y grabaciones: {photos}.</translation>
    </message>
    <message>
      <source>Wait until the screen goes dark before you unplug the kiosk.</source>
      <translation>Espere a que la pantalla se apague antes de desenchufar el quiosco.</translation>
    </message>
    <message>
      <source>Waited</source>
      <translation>Espera total</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En espera</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Avisos</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Vigilar</translation>
    </message>
    <message>
      <source>We are referring you to a skin specialist</source>
      <translation>Le derivamos a un especialista de la piel</translation>
    </message>
    <message>
      <source>We are referring you urgently to a skin specialist</source>
      <translation>Le derivamos con urgencia a un especialista de la piel</translation>
    </message>
    <message>
      <source>We want to see you again</source>
      <translation>Queremos volver a verle</translation>
    </message>
    <message>
      <source>Weekly, to a USB drive</source>
      <translation>Cada semana, a una memoria USB</translation>
    </message>
    <message>
      <source>Weighted 7-point checklist: {score}</source>
      <translation>Lista ponderada de 7 puntos: {score}</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>Le damos la bienvenida</translation>
    </message>
    <message>
      <source>What is not saved will be lost.</source>
      <translation>Lo que no esté guardado se perderá.</translation>
    </message>
    <message>
      <source>When nobody is here</source>
      <translation>Cuando no hay nadie</translation>
    </message>
    <message>
      <source>Where visits are copied</source>
      <translation>Adónde se copian las visitas</translation>
    </message>
    <message>
      <source>Which area will the wide photo show?</source>
      <translation>¿Qué zona mostrará la foto panorámica?</translation>
    </message>
    <message>
      <source>Which backup?</source>
      <translation>¿Qué copia?</translation>
    </message>
    <message>
      <source>Which lesion does the photo show?</source>
      <translation>¿Qué lesión muestra la foto?</translation>
    </message>
    <message>
      <source>Which lesion is it?</source>
      <translation>¿Qué lesión es?</translation>
    </message>
    <message>
      <source>Who are you?</source>
      <translation>¿Quién es usted?</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>Quién hizo qué, y cuándo</translation>
    </message>
    <message>
      <source>Whom did you contact, and what did they say?</source>
      <translation>¿Con quién habló y qué le dijeron?</translation>
    </message>
    <message>
      <source>Whose photo is it?</source>
      <translation>¿De quién es la foto?</translation>
    </message>
    <message>
      <source>Why discharge it?</source>
      <translation>¿Por qué dar el alta?</translation>
    </message>
    <message>
      <source>Why dismiss it?</source>
      <translation>¿Por qué se descarta?</translation>
    </message>
    <message>
      <source>Why is it cancelled?</source>
      <translation>¿Por qué se anula?</translation>
    </message>
    <message>
      <source>Why withdraw this photo?</source>
      <translation>¿Por qué retirar esta foto?</translation>
    </message>
    <message>
      <source>Wi-Fi</source>
      <translation>Wi-Fi</translation>
    </message>
    <message>
      <source>Wi-Fi needs a card flashed from the current image. Until then, delete its settings.</source>
      <translation>El Wi-Fi necesita una tarjeta grabada con la imagen actual. Hasta entonces, borre sus ajustes.</translation>
    </message>
    <message>
      <source>Wide photo</source>
      <translation>Foto panorámica</translation>
    </message>
    <message>
      <source>With a reason</source>
      <translation>Con un motivo</translation>
    </message>
    <message>
      <source>With a ruler in the photo</source>
      <translation>Con una regla en la foto</translation>
    </message>
    <message>
      <source>With every photo, for good</source>
      <translation>Con todas sus fotos, para siempre</translation>
    </message>
    <message>
      <source>With or without a biopsy</source>
      <translation>Con o sin biopsia</translation>
    </message>
    <message>
      <source>With the earlier photo</source>
      <translation>Con la foto anterior</translation>
    </message>
    <message>
      <source>With this change, the photo no longer says Refer. If the outlined lesion was another one, examine that one too.</source>
      <translation>Con este cambio, la foto ya no indica Derivar. Si la lesión contorneada era otra, examínela también.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Withdraw the photo</source>
      <translation>Retirar la foto</translation>
    </message>
    <message>
      <source>Withdrawn photos: {count}.</source>
      <translation>Fotos retiradas: {count}.</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>Procesando…</translation>
    </message>
    <message>
      <source>Worklist</source>
      <translation>Pendientes</translation>
    </message>
    <message>
      <source>Write a setting, an equals sign and a value.</source>
      <translation>Escriba un ajuste, un signo igual y un valor.</translation>
    </message>
    <message>
      <source>Write this code down, and lock it away from the kiosk. It is shown only once.</source>
      <translation>Anote este código y guárdelo bajo llave, lejos del quiosco. Solo se muestra una vez.</translation>
    </message>
    <message>
      <source>Writing. Leave the drive in…</source>
      <translation>Escribiendo. No retire la memoria…</translation>
    </message>
    <message>
      <source>Wrong lesion, or none outlined? Tap the right one.</source>
      <translation>¿Lesión equivocada o sin contorno? Toque la correcta.</translation>
    </message>
    <message>
      <source>Wrong patient or lesion?</source>
      <translation>¿Otro paciente u otra lesión?</translation>
    </message>
    <message>
      <source>Wrong patient?</source>
      <translation>¿Otro paciente?</translation>
    </message>
    <message>
      <source>Wrong photo? Discard it</source>
      <translation>¿Foto equivocada? Descártela</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Año</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>Año primero</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>You are signed out. Sign in again.</source>
      <translation>Su sesión se cerró. Entre de nuevo.</translation>
    </message>
    <message>
      <source>You can now remove {drive}.</source>
      <translation>Ya puede retirar {drive}.</translation>
    </message>
    <message>
      <source>You can still save this photo and refer.</source>
      <translation>Aun así puede guardar esta foto y derivar.</translation>
    </message>
    <message>
      <source>Your appointment is on {date}.</source>
      <translation>Su cita es el {date}.</translation>
    </message>
    <message>
      <source>Your decision</source>
      <translation>Su decisión</translation>
    </message>
    <message>
      <source>Your diagnosis</source>
      <translation>Su diagnóstico</translation>
    </message>
    <message>
      <source>Your findings</source>
      <translation>Sus hallazgos</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Su nombre</translation>
    </message>
    <message>
      <source>Your name (not needed with the recovery code)</source>
      <translation>Su nombre (no hace falta con el código de recuperación)</translation>
    </message>
    <message>
      <source>Your next check is due. Please book it with us.</source>
      <translation>Ya le toca la próxima revisión. Pídanos cita.</translation>
    </message>
    <message>
      <source>Your password is right, but this once a colleague must sign in first. Then lock the screen, and try again.</source>
      <translation>Su contraseña es correcta, pero esta vez un colega debe iniciar sesión primero. Luego bloquee la pantalla e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>Your skin check</source>
      <translation>Su revisión de la piel</translation>
    </message>
    <message>
      <source>Zoom in first.</source>
      <translation>Amplíe primero.</translation>
    </message>
    <message>
      <source>birth date unknown</source>
      <translation>nacimiento desconocido</translation>
    </message>
    <message>
      <source>black</source>
      <translation>negro</translation>
    </message>
    <message>
      <source>bleeds, oozes or forms a crust</source>
      <translation>sangra, supura o forma costra</translation>
    </message>
    <message>
      <source>blue-grey</source>
      <translation>gris azulado</translation>
    </message>
    <message>
      <source>dark brown</source>
      <translation>marrón oscuro</translation>
    </message>
    <message>
      <source>due {date}</source>
      <translation>para el {date}</translation>
    </message>
    <message>
      <source>follow-up {date}</source>
      <translation>control el {date}</translation>
    </message>
    <message>
      <source>grows, or changes its shape or colour</source>
      <translation>crece o cambia de forma o de color</translation>
    </message>
    <message>
      <source>has not healed after four weeks</source>
      <translation>no se ha curado en cuatro semanas</translation>
    </message>
    <message>
      <source>is new, and looks different from your other spots</source>
      <translation>es nueva y distinta de sus otras manchas</translation>
    </message>
    <message>
      <source>left side</source>
      <translation>lado izquierdo</translation>
    </message>
    <message>
      <source>light brown</source>
      <translation>marrón claro</translation>
    </message>
    <message>
      <source>not measured</source>
      <translation>sin medir</translation>
    </message>
    <message>
      <source>red</source>
      <translation>rojo</translation>
    </message>
    <message>
      <source>right side</source>
      <translation>lado derecho</translation>
    </message>
    <message>
      <source>starts to itch or hurt</source>
      <translation>empieza a picar o a doler</translation>
    </message>
    <message>
      <source>today</source>
      <translation>hoy</translation>
    </message>
    <message>
      <source>white</source>
      <translation>blanco</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} días</translation>
    </message>
    <message>
      <source>{directory} holds no records. Set them up, or restore a backup.</source>
      <translation>{directory} no contiene registros. Créelos o restaure una copia.</translation>
    </message>
    <message>
      <source>{file_name} has a header but no patients.</source>
      <translation>{file_name} tiene encabezado, pero ningún paciente.</translation>
    </message>
    <message>
      <source>{file_name} has no column named {columns}. Check its header row.</source>
      <translation>{file_name} no tiene ninguna columna llamada {columns}. Revise el encabezado.</translation>
    </message>
    <message>
      <source>{file_name} has the same column twice: {headers}. Rename one.</source>
      <translation>{file_name} tiene dos veces la misma columna: {headers}. Cambie el nombre de una.</translation>
    </message>
    <message>
      <source>{file_name} holds more than {max_size_mb} MB. Split it.</source>
      <translation>{file_name} contiene más de {max_size_mb} MB. Divídalo.</translation>
    </message>
    <message>
      <source>{file_name} is an old .xls or has a password. Save it as plain .xlsx.</source>
      <translation>{file_name} es un .xls antiguo o tiene contraseña. Guárdelo como .xlsx sin contraseña.</translation>
    </message>
    <message>
      <source>{file_name} is damaged or is not an .xlsx. Save it again.</source>
      <translation>{file_name} está dañado o no es un .xlsx. Guárdelo de nuevo.</translation>
    </message>
    <message>
      <source>{file_name} is empty.</source>
      <translation>{file_name} está vacío.</translation>
    </message>
    <message>
      <source>{file_name} is not read. Rename it to {expected_name}.</source>
      <translation>{file_name} no se lee. Cámbiele el nombre a {expected_name}.</translation>
    </message>
    <message>
      <source>{file_name} is not {encoding} text. Choose another under Encoding.</source>
      <translation>{file_name} no es texto {encoding}. Elija otra codificación.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: M could mean masculino or mujer. Choose under Meaning of M.</source>
      <translation>{file_name}, fila {row_number}: M puede ser masculino o mujer. Elíjalo en Significado de M.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: a quote is misplaced or left open.</source>
      <translation>{file_name}, fila {row_number}: hay comillas mal puestas o sin cerrar.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: a spreadsheet converted only some dates, so {day} may have been {swapped_day}. Choose under Converted dates.</source>
      <translation>{file_name}, fila {row_number}: una hoja de cálculo convirtió solo algunas fechas, así que {day} pudo ser {swapped_day}. Elíjalo en Fechas convertidas.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: a spreadsheet has rounded a number to {value}. Format that column as text.</source>
      <translation>{file_name}, fila {row_number}: una hoja de cálculo redondeó un número a {value}. Dé formato de texto a esa columna.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: it has more cells than the header. Put quotes around text that holds a separator.</source>
      <translation>{file_name}, fila {row_number}: tiene más celdas que el encabezado. Ponga entre comillas el texto que contenga un separador.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: it is the same patient as row {other_row}, but differs in {columns}. Give each person a record number, or delete one row.</source>
      <translation>{file_name}, fila {row_number}: es el mismo paciente que la fila {other_row}, pero difiere en {columns}. Dé a cada persona un número de historia o borre una fila.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: record number {value} belongs to another patient in the kiosk.</source>
      <translation>{file_name}, fila {row_number}: el número de historia {value} pertenece a otro paciente del quiosco.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: record number {value} is also in row {other_row}, with another name or birth date.</source>
      <translation>{file_name}, fila {row_number}: el número de historia {value} también está en la fila {other_row}, con otro nombre u otra fecha de nacimiento.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: the order of day and month in {value} does not fit the other rows, or the chosen order.</source>
      <translation>{file_name}, fila {row_number}: el orden de día y mes en {value} no concuerda con las otras filas o con el orden elegido.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: this looks like a total and not a patient. Delete the row.</source>
      <translation>{file_name}, fila {row_number}: parece un total y no un paciente. Borre la fila.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {cause}</source>
      <translation>{file_name}, fila {row_number}: {cause}</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} could be a local midnight written in UTC, which is a day early. Choose under Dates in UTC.</source>
      <translation>{file_name}, fila {row_number}: {value} puede ser una medianoche local escrita en UTC, un día antes. Elíjalo en Fechas en UTC.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} could be more than one date. Choose under Date order.</source>
      <translation>{file_name}, fila {row_number}: {value} puede ser más de una fecha. Elija el orden de la fecha.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} is not a date.</source>
      <translation>{file_name}, fila {row_number}: {value} no es una fecha.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} is not one of: {choices}.</source>
      <translation>{file_name}, fila {row_number}: {value} no es uno de estos valores: {choices}.</translation>
    </message>
    <message>
      <source>{file} is on {drive}.</source>
      <translation>{file} está en {drive}.</translation>
    </message>
    <message>
      <source>{file} is on {drive}. It holds no patient data.</source>
      <translation>{file} está en {drive}. No contiene datos de pacientes.</translation>
    </message>
    <message>
      <source>{free} of {total} GB</source>
      <translation>{free} de {total} GB</translation>
    </message>
    <message>
      <source>{name} exists already, and was left as it is.</source>
      <translation>{name} ya existe y se ha dejado como estaba.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} de {count}</translation>
    </message>
    <message>
      <source>{other}
becomes part of
{keep}
This cannot be undone.</source>
      <translation>{other}
pasa a formar parte de
{keep}
No se puede deshacer.</translation>
    </message>
    <message>
      <source>{path} does not belong to these weights. Install them again.</source>
      <translation>{path} no corresponde a estos pesos. Instálelos de nuevo.</translation>
    </message>
    <message>
      <source>{path} is damaged. Install the model again.</source>
      <translation>{path} está dañado. Instale el modelo de nuevo.</translation>
    </message>
    <message>
      <source>{value} ({low} to {high})</source>
      <translation>{value} ({low} a {high})</translation>
    </message>
    <message>
      <source>“Photos only” registers patients and takes photos for a clinician to review.</source>
      <translation>«Solo fotos» registra pacientes y toma fotos para que un profesional las revise.</translation>
    </message>
    <message>
      <source>“{value}” is not a country code. Write one like BR or GB.</source>
      <translation>“{value}” no es un código de país. Escriba uno como BR o GB.</translation>
    </message>
    <message>
      <source>“{value}” is not a time zone. Write one like America/Sao_Paulo.</source>
      <translation>«{value}» no es una zona horaria. Escriba una como America/Sao_Paulo.</translation>
    </message>
    <message>
      <source>“{value}” is not one of: {choices}.</source>
      <translation>«{value}» no es uno de: {choices}.</translation>
    </message>
  </context>
</TS>