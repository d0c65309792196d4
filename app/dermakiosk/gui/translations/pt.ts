<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt">
  <context>
    <name>kiosk</name>
    <message>
      <source>1 day</source>
      <translation>1 dia</translation>
    </message>
    <message>
      <source>1 to 6 months</source>
      <translation>De 1 a 6 meses</translation>
    </message>
    <message>
      <source>1 year</source>
      <translation>1 ano</translation>
    </message>
    <message>
      <source>1. Stick the marker around the lesion.</source>
      <translation>1. Cole o marcador ao redor da lesão.</translation>
    </message>
    <message>
      <source>2 weeks</source>
      <translation>2 semanas</translation>
    </message>
    <message>
      <source>2. Fix the thermal camera square to the skin, with some uncooled skin in view.</source>
      <translation>2. Fixe a câmera térmica perpendicular à pele, com um pouco de pele não resfriada à vista.</translation>
    </message>
    <message>
      <source>3 months</source>
      <translation>3 meses</translation>
    </message>
    <message>
      <source>3. Have cold air ready. Do not use ice or alcohol.</source>
      <translation>3. Deixe o ar frio pronto. Não use gelo nem álcool.</translation>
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
      <translation>7 mm ou mais</translation>
    </message>
    <message>
      <source>7-point checklist</source>
      <translation>Lista de 7 pontos</translation>
    </message>
    <message>
      <source>A PIN has 6 digits.</source>
      <translation>O PIN tem 6 dígitos.</translation>
    </message>
    <message>
      <source>A Wi-Fi password has 8 to 63 characters, without accents.</source>
      <translation>Uma senha de Wi-Fi tem de 8 a 63 caracteres, sem acentos.</translation>
    </message>
    <message>
      <source>A backup is overdue</source>
      <translation>O backup está atrasado</translation>
    </message>
    <message>
      <source>A backup opens with the passwords and the recovery code of the day it was made.</source>
      <translation>Um backup abre com as senhas e o código de recuperação do dia em que foi feito.</translation>
    </message>
    <message>
      <source>A carcinoma cannot be ruled out.</source>
      <translation>Não é possível descartar um carcinoma.</translation>
    </message>
    <message>
      <source>A clinician will review your skin check</source>
      <translation>Um profissional vai avaliar o seu exame</translation>
    </message>
    <message>
      <source>A colleague has unsaved work on this kiosk. It will be lost.</source>
      <translation>Um colega tem trabalho não salvo neste quiosque. Ele será perdido.</translation>
    </message>
    <message>
      <source>A lesion that was not biopsied has no margins.</source>
      <translation>Uma lesão sem biópsia não tem margens.</translation>
    </message>
    <message>
      <source>A lesion to watch needs a follow-up date.</source>
      <translation>Uma lesão em observação precisa de data de retorno.</translation>
    </message>
    <message>
      <source>A model was fitted to another {name} model. Train it again.</source>
      <translation>Um modelo foi ajustado a outro modelo {name}. Treine-o novamente.</translation>
    </message>
    <message>
      <source>A network printer needs an ipps:// address, which is encrypted.</source>
      <translation>Uma impressora de rede precisa de um endereço ipps://, que é criptografado.</translation>
    </message>
    <message>
      <source>A password needs 12 characters or more.</source>
      <translation>A senha precisa de 12 caracteres ou mais.</translation>
    </message>
    <message>
      <source>A photo could not be read.</source>
      <translation>Não foi possível ler uma foto.</translation>
    </message>
    <message>
      <source>A question left open does not raise the risk.</source>
      <translation>Uma pergunta sem resposta não aumenta o risco.</translation>
    </message>
    <message>
      <source>A referral is overdue after more than this many days.</source>
      <translation>Um encaminhamento atrasa quando passam mais do que estes dias.</translation>
    </message>
    <message>
      <source>A research aid, not a certified medical device.</source>
      <translation>Auxílio à pesquisa; não é um dispositivo médico certificado.</translation>
    </message>
    <message>
      <source>A result dated before this referral is not its outcome.</source>
      <translation>Um resultado com data anterior a este encaminhamento não é o seu desfecho.</translation>
    </message>
    <message>
      <source>A second opinion. It never changes the referral.</source>
      <translation>Segunda opinião. Nunca muda o encaminhamento.</translation>
    </message>
    <message>
      <source>A specialist has assessed it</source>
      <translation>Um especialista já a avaliou</translation>
    </message>
    <message>
      <source>A stored photo or recording is missing or damaged. A backup may still hold it.</source>
      <translation>Uma foto ou gravação salva está ausente ou danificada. Ela pode estar em um backup.</translation>
    </message>
    <message>
      <source>A thermal test never clears a referral.</source>
      <translation>Um teste térmico nunca anula um encaminhamento.</translation>
    </message>
    <message>
      <source>A token address needs the client's id as the user name.</source>
      <translation>Com um endereço de token, o usuário deve ser o id do cliente.</translation>
    </message>
    <message>
      <source>A training set needs a new or empty folder, inside one that exists.</source>
      <translation>Um conjunto de treino precisa de uma pasta nova ou vazia, dentro de uma que exista.</translation>
    </message>
    <message>
      <source>A training set, without names</source>
      <translation>Um conjunto de treino, sem nomes</translation>
    </message>
    <message>
      <source>A wide photo gets no diagnosis, and never clears a referral.</source>
      <translation>Uma foto ampla não dá diagnóstico nem anula um encaminhamento.</translation>
    </message>
    <message>
      <source>Abdomen</source>
      <translation>Abdome</translation>
    </message>
    <message>
      <source>About this result</source>
      <translation>Sobre este resultado</translation>
    </message>
    <message>
      <source>Accounts</source>
      <translation>Contas</translation>
    </message>
    <message>
      <source>Accounts, language, data</source>
      <translation>Contas, idioma, dados</translation>
    </message>
    <message>
      <source>Accuracy (95% interval)</source>
      <translation>Acurácia (IC 95%)</translation>
    </message>
    <message>
      <source>Accuracy and limits</source>
      <translation>Acurácia e limites</translation>
    </message>
    <message>
      <source>Accuracy on dark skin (types V and VI) is unmeasured.</source>
      <translation>A acurácia em pele escura (fototipos V e VI) não foi medida.</translation>
    </message>
    <message>
      <source>Actinic keratosis</source>
      <translation>Ceratose actínica</translation>
    </message>
    <message>
      <source>Actinic keratosis or Bowen's disease</source>
      <translation>Ceratose actínica ou doença de Bowen</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Adicionar</translation>
    </message>
    <message>
      <source>Add a part</source>
      <translation>Adicionar uma parte</translation>
    </message>
    <message>
      <source>Add another photo</source>
      <translation>Adicionar outra foto</translation>
    </message>
    <message>
      <source>Add namesakes as new patients</source>
      <translation>Adicionar os homônimos como novos pacientes</translation>
    </message>
    <message>
      <source>Add or remove spots</source>
      <translation>Incluir ou tirar manchas</translation>
    </message>
    <message>
      <source>Add wide photos and thermal tests</source>
      <translation>Incluir fotos amplas e testes térmicos</translation>
    </message>
    <message>
      <source>Add, disable, reset</source>
      <translation>Adicionar, desativar, redefinir</translation>
    </message>
    <message>
      <source>Added: {added}. Updated: {updated}.</source>
      <translation>Adicionados: {added}. Atualizados: {updated}.</translation>
    </message>
    <message>
      <source>Addressee</source>
      <translation>Destinatário</translation>
    </message>
    <message>
      <source>Administration</source>
      <translation>Administração</translation>
    </message>
    <message>
      <source>Administrator</source>
      <translation>Administrador</translation>
    </message>
    <message>
      <source>Age {age}</source>
      <translation>{age} anos</translation>
    </message>
    <message>
      <source>Air off. Keep the patient still and the view clear.</source>
      <translation>Pare o ar. Paciente parado e visão livre.</translation>
    </message>
    <message>
      <source>Align</source>
      <translation>Alinhar</translation>
    </message>
    <message>
      <source>Align by taps</source>
      <translation>Alinhar à mão</translation>
    </message>
    <message>
      <source>Aligned by the marker. If it looks wrong, tap matching points.</source>
      <translation>Alinhada pelo marcador. Se parecer errado, toque em pontos equivalentes.</translation>
    </message>
    <message>
      <source>Aligned by your taps. More pairs make it more exact.</source>
      <translation>Alinhada pelos seus pontos. Mais pares dão mais exatidão.</translation>
    </message>
    <message>
      <source>All diagnoses</source>
      <translation>Todos os diagnósticos</translation>
    </message>
    <message>
      <source>Already used</source>
      <translation>Já usada</translation>
    </message>
    <message>
      <source>An account has this name already. Choose another.</source>
      <translation>Já existe uma conta com este nome. Escolha outro.</translation>
    </message>
    <message>
      <source>An administrator can add the clinic's details.</source>
      <translation>Um administrador pode incluir os dados da clínica.</translation>
    </message>
    <message>
      <source>An administrator can also reset your password, without the code.</source>
      <translation>Um administrador também pode redefinir sua senha, sem o código.</translation>
    </message>
    <message>
      <source>An administrator has not approved this drive. Use the clinic's own drive.</source>
      <translation>Nenhum administrador aprovou este pendrive. Use o da clínica.</translation>
    </message>
    <message>
      <source>An administrator has not chosen a printer.</source>
      <translation>Nenhum administrador escolheu uma impressora.</translation>
    </message>
    <message>
      <source>An archive on another computer needs an https:// address.</source>
      <translation>Um arquivo de imagens em outro computador precisa de um endereço https://.</translation>
    </message>
    <message>
      <source>An earlier line gives this setting another value.</source>
      <translation>Uma linha anterior dá outro valor a esta configuração.</translation>
    </message>
    <message>
      <source>An empty box stands for a character that cannot be printed. Write it in by hand.</source>
      <translation>Um quadrado vazio indica um caractere que não pode ser impresso. Escreva-o à mão.</translation>
    </message>
    <message>
      <source>An export is not encrypted: whoever has the drive can read it.</source>
      <translation>A exportação não é criptografada: quem tiver o pendrive pode lê-la.</translation>
    </message>
    <message>
      <source>Analysing…</source>
      <translation>Analisando…</translation>
    </message>
    <message>
      <source>Another administrator must do this to your account.</source>
      <translation>Outro administrador deve fazer isso na sua conta.</translation>
    </message>
    <message>
      <source>Another area</source>
      <translation>Outra área</translation>
    </message>
    <message>
      <source>Another patient has this photo</source>
      <translation>Outro paciente tem esta foto</translation>
    </message>
    <message>
      <source>Another patient has this record number.</source>
      <translation>Outro paciente tem este número de prontuário.</translation>
    </message>
    <message>
      <source>Another photo or test of this lesion in this visit says so.</source>
      <translation>Outra foto ou teste desta lesão nesta consulta indica isso.</translation>
    </message>
    <message>
      <source>Another program is busy with the records. Try again in a moment.</source>
      <translation>Outro programa está usando os registros. Tente de novo em instantes.</translation>
    </message>
    <message>
      <source>Another reason</source>
      <translation>Outro motivo</translation>
    </message>
    <message>
      <source>Apply the differences</source>
      <translation>Aplicar as diferenças</translation>
    </message>
    <message>
      <source>Appointment on {date}</source>
      <translation>Consulta em {date}</translation>
    </message>
    <message>
      <source>Appointment, if known</source>
      <translation>Consulta, se souber</translation>
    </message>
    <message>
      <source>Approve a drive</source>
      <translation>Aprovar um pendrive</translation>
    </message>
    <message>
      <source>Are these the same person?</source>
      <translation>São a mesma pessoa?</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Área</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Como estão</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>Avaliar</translation>
    </message>
    <message>
      <source>Assess the marked lesion</source>
      <translation>Avaliar a lesão marcada</translation>
    </message>
    <message>
      <source>Assessing…</source>
      <translation>Avaliando…</translation>
    </message>
    <message>
      <source>At the same site</source>
      <translation>No mesmo local</translation>
    </message>
    <message>
      <source>Audit trail</source>
      <translation>Auditoria</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Costas</translation>
    </message>
    <message>
      <source>Back of the hand</source>
      <translation>Dorso da mão</translation>
    </message>
    <message>
      <source>Back to the result</source>
      <translation>Voltar ao resultado</translation>
    </message>
    <message>
      <source>Back up first. The kiosk restarts, and goes back if the update does not work.</source>
      <translation>Faça antes um backup. O quiosque reinicia e volta atrás se a atualização não funcionar.</translation>
    </message>
    <message>
      <source>Back up now</source>
      <translation>Fazer backup</translation>
    </message>
    <message>
      <source>Back up, and restore onto a larger card.</source>
      <translation>Faça um backup e restaure-o em um cartão maior.</translation>
    </message>
    <message>
      <source>Back up, and tell the technician.</source>
      <translation>Faça um backup e avise o técnico.</translation>
    </message>
    <message>
      <source>Backed up</source>
      <translation>Backup feito</translation>
    </message>
    <message>
      <source>Backing up. Leave the drive in…</source>
      <translation>Fazendo backup. Não retire o pendrive…</translation>
    </message>
    <message>
      <source>Backup and free space</source>
      <translation>Backup e espaço livre</translation>
    </message>
    <message>
      <source>Backups are encrypted. Keep the drive somewhere other than the kiosk.</source>
      <translation>Os backups são criptografados. Guarde o pendrive longe do quiosque.</translation>
    </message>
    <message>
      <source>Backups made before now still open with the old password.</source>
      <translation>Os backups anteriores continuam abrindo com a senha antiga.</translation>
    </message>
    <message>
      <source>Balanced accuracy: {figure}</source>
      <translation>Acurácia balanceada: {figure}</translation>
    </message>
    <message>
      <source>Basal cell carcinoma</source>
      <translation>Carcinoma basocelular</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>Foto anterior</translation>
    </message>
    <message>
      <source>Before unplugging</source>
      <translation>Antes de tirar da tomada</translation>
    </message>
    <message>
      <source>Benchmark</source>
      <translation>Desempenho</translation>
    </message>
    <message>
      <source>Biopsied without a result from the kiosk: {count}.</source>
      <translation>Biopsiadas sem resultado do quiosque: {count}.</translation>
    </message>
    <message>
      <source>Biopsy</source>
      <translation>Biópsia</translation>
    </message>
    <message>
      <source>Biopsy result</source>
      <translation>Resultado da biópsia</translation>
    </message>
    <message>
      <source>Birth date</source>
      <translation>Data de nascimento</translation>
    </message>
    <message>
      <source>Blow cold air on the lesion now. Stop at zero.</source>
      <translation>Sopre ar frio na lesão agora. Pare no zero.</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Corpo</translation>
    </message>
    <message>
      <source>Booked</source>
      <translation>Agendado</translation>
    </message>
    <message>
      <source>Born {date} ({age} years)</source>
      <translation>Nascimento: {date} ({age} anos)</translation>
    </message>
    <message>
      <source>Bowen's disease</source>
      <translation>Doença de Bowen</translation>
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
      <translation>Nádega</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>Câmera</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancel the referral</source>
      <translation>Cancelar o encaminhamento</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Cancelado</translation>
    </message>
    <message>
      <source>Cancelled before it was finished.</source>
      <translation>Cancelado antes de terminar.</translation>
    </message>
    <message>
      <source>Cancers referred (sensitivity)</source>
      <translation>Cânceres encaminhados (sensibilidade)</translation>
    </message>
    <message>
      <source>Care and research</source>
      <translation>Atendimento e pesquisa</translation>
    </message>
    <message>
      <source>Care only</source>
      <translation>Só atendimento</translation>
    </message>
    <message>
      <source>Certificate</source>
      <translation>Certificado</translation>
    </message>
    <message>
      <source>Certificate from a drive</source>
      <translation>Certificado de um pendrive</translation>
    </message>
    <message>
      <source>Chance of cancer</source>
      <translation>Probabilidade de câncer</translation>
    </message>
    <message>
      <source>Change in sensation</source>
      <translation>Mudança de sensibilidade</translation>
    </message>
    <message>
      <source>Change in size</source>
      <translation>Mudança de tamanho</translation>
    </message>
    <message>
      <source>Change my password</source>
      <translation>Alterar minha senha</translation>
    </message>
    <message>
      <source>Change the recipient</source>
      <translation>Mudar o destinatário</translation>
    </message>
    <message>
      <source>Change these only if a message asks for it.</source>
      <translation>Mude estas opções só se uma mensagem pedir.</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Mudou</translation>
    </message>
    <message>
      <source>Changed a setting</source>
      <translation>Alteração de configuração</translation>
    </message>
    <message>
      <source>Changed an account</source>
      <translation>Alteração de conta</translation>
    </message>
    <message>
      <source>Changed spot</source>
      <translation>Mancha alterada</translation>
    </message>
    <message>
      <source>Changing the clinic's keys…</source>
      <translation>Trocando as chaves da clínica…</translation>
    </message>
    <message>
      <source>Chase</source>
      <translation>Cobrar</translation>
    </message>
    <message>
      <source>Chased</source>
      <translation>Cobrança feita</translation>
    </message>
    <message>
      <source>Check again</source>
      <translation>Verificar de novo</translation>
    </message>
    <message>
      <source>Check or set the clock</source>
      <translation>Conferir ou acertar o relógio</translation>
    </message>
    <message>
      <source>Check that every page came out.</source>
      <translation>Confira se todas as páginas saíram.</translation>
    </message>
    <message>
      <source>Check the records</source>
      <translation>Verificar os registros</translation>
    </message>
    <message>
      <source>Check the signal, or write the name and password in dermakiosk.txt again.</source>
      <translation>Verifique o sinal, ou escreva de novo o nome e a senha em dermakiosk.txt.</translation>
    </message>
    <message>
      <source>Checking the records…</source>
      <translation>Verificando os registros…</translation>
    </message>
    <message>
      <source>Checklist score {score}.</source>
      <translation>Pontuação {score}.</translation>
    </message>
    <message>
      <source>Checklist score {score}: warrants review.</source>
      <translation>Pontuação {score}: requer revisão.</translation>
    </message>
    <message>
      <source>Checklist, size, diagnosis</source>
      <translation>Lista, tamanho, diagnóstico</translation>
    </message>
    <message>
      <source>Chest</source>
      <translation>Tórax</translation>
    </message>
    <message>
      <source>Chest and abdomen</source>
      <translation>Tórax e abdome</translation>
    </message>
    <message>
      <source>Choose a decision.</source>
      <translation>Escolha uma decisão.</translation>
    </message>
    <message>
      <source>Choose a drive</source>
      <translation>Escolher pendrive</translation>
    </message>
    <message>
      <source>Choose a drive, or type a folder's full path.</source>
      <translation>Escolha um pendrive ou digite o caminho completo de uma pasta.</translation>
    </message>
    <message>
      <source>Choose at least one lesion.</source>
      <translation>Escolha pelo menos uma lesão.</translation>
    </message>
    <message>
      <source>Choose between 1 and 60 minutes.</source>
      <translation>Escolha entre 1 e 60 minutos.</translation>
    </message>
    <message>
      <source>Choose or type a reason.</source>
      <translation>Escolha ou digite um motivo.</translation>
    </message>
    <message>
      <source>Choose the result, and enter the date of the biopsy.</source>
      <translation>Escolha o resultado e informe a data da biópsia.</translation>
    </message>
    <message>
      <source>Choose two different records to merge.</source>
      <translation>Escolha dois cadastros diferentes para unir.</translation>
    </message>
    <message>
      <source>Clear margins</source>
      <translation>Margens livres</translation>
    </message>
    <message>
      <source>Clear the taps</source>
      <translation>Apagar os pontos</translation>
    </message>
    <message>
      <source>Clear the vents, or fit a heat sink or a fan.</source>
      <translation>Desobstrua as aberturas, ou instale um dissipador ou uma ventoinha.</translation>
    </message>
    <message>
      <source>Clinic details</source>
      <translation>Dados da clínica</translation>
    </message>
    <message>
      <source>Clinical concern overrides this result.</source>
      <translation>A suspeita clínica prevalece sobre este resultado.</translation>
    </message>
    <message>
      <source>Clinician</source>
      <translation>Profissional</translation>
    </message>
    <message>
      <source>Clinicians can now save letters to {drive}.</source>
      <translation>Os profissionais já podem salvar cartas em {drive}.</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>Relógio</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>Foto de perto</translation>
    </message>
    <message>
      <source>Close-up records</source>
      <translation>Registros de perto</translation>
    </message>
    <message>
      <source>Columns that are not imported: {names}.</source>
      <translation>Colunas que não são importadas: {names}.</translation>
    </message>
    <message>
      <source>Come back on {date}.</source>
      <translation>Volte em {date}.</translation>
    </message>
    <message>
      <source>Come back sooner if any spot on your skin</source>
      <translation>Volte antes se alguma mancha da sua pele</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Compare with {date}</source>
      <translation>Comparar com {date}</translation>
    </message>
    <message>
      <source>Compared with</source>
      <translation>Comparada com</translation>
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
      <translation>Comparação</translation>
    </message>
    <message>
      <source>Confirmed the date</source>
      <translation>Data confirmada</translation>
    </message>
    <message>
      <source>Consent to photos</source>
      <translation>Consentimento para fotos</translation>
    </message>
    <message>
      <source>Consent withdrawn: {count}.</source>
      <translation>Consentimento retirado: {count}.</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>Contato</translation>
    </message>
    <message>
      <source>Contact us if we have not explained the result to you.</source>
      <translation>Fale conosco se ainda não explicamos o resultado a você.</translation>
    </message>
    <message>
      <source>Contact us if you have not been given an appointment in a month.</source>
      <translation>Fale conosco se em um mês a consulta não tiver sido marcada.</translation>
    </message>
    <message>
      <source>Contact us if you have not been given an appointment in a week.</source>
      <translation>Fale conosco se em uma semana a consulta não tiver sido marcada.</translation>
    </message>
    <message>
      <source>Contact us if you have not heard from us in a week.</source>
      <translation>Fale conosco se em uma semana não tiver notícias nossas.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Converted dates</source>
      <translation>Datas convertidas</translation>
    </message>
    <message>
      <source>Cool it, and record it rewarming</source>
      <translation>Resfriar e gravar a recuperação</translation>
    </message>
    <message>
      <source>Cooling</source>
      <translation>Resfriando</translation>
    </message>
    <message>
      <source>Correct the answers</source>
      <translation>Corrigir as respostas</translation>
    </message>
    <message>
      <source>Correct the outcome</source>
      <translation>Corrigir o desfecho</translation>
    </message>
    <message>
      <source>Correct the part if needed.</source>
      <translation>Corrija a região, se necessário.</translation>
    </message>
    <message>
      <source>Correct the record</source>
      <translation>Corrigir o cadastro</translation>
    </message>
    <message>
      <source>Corrected there</source>
      <translation>Já corrigido</translation>
    </message>
    <message>
      <source>Could not be compared</source>
      <translation>Não foi possível comparar</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>Criar</translation>
    </message>
    <message>
      <source>Create the administrator</source>
      <translation>Criar o administrador</translation>
    </message>
    <message>
      <source>DICOMweb address</source>
      <translation>Endereço DICOMweb</translation>
    </message>
    <message>
      <source>Damaged files on the drive that were replaced: {count}. If this happens again, use a new drive.</source>
      <translation>Arquivos danificados no pendrive que foram substituídos: {count}. Se acontecer de novo, use um pendrive novo.</translation>
    </message>
    <message>
      <source>Damaged files that were left out: {count}.</source>
      <translation>Arquivos danificados que ficaram de fora: {count}.</translation>
    </message>
    <message>
      <source>Dashed rings were not compared</source>
      <translation>Os anéis tracejados não foram comparados</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Data</translation>
    </message>
    <message>
      <source>Date and time</source>
      <translation>Data e hora</translation>
    </message>
    <message>
      <source>Date of the biopsy</source>
      <translation>Data da biópsia</translation>
    </message>
    <message>
      <source>Date of this step</source>
      <translation>Data desta etapa</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>Ordem da data</translation>
    </message>
    <message>
      <source>Dates in UTC</source>
      <translation>Datas em UTC</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Dia</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Dia primeiro</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Decidir</translation>
    </message>
    <message>
      <source>Decide without a photo</source>
      <translation>Decidir sem foto</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Retrocesso</translation>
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
      <translation>Diâmetro</translation>
    </message>
    <message>
      <source>Diameter: {value}</source>
      <translation>Diâmetro: {value}</translation>
    </message>
    <message>
      <source>Did not attend</source>
      <translation>Faltou</translation>
    </message>
    <message>
      <source>Disable</source>
      <translation>Desativar</translation>
    </message>
    <message>
      <source>Disable {name}?</source>
      <translation>Desativar {name}?</translation>
    </message>
    <message>
      <source>Disabled</source>
      <translation>Desativada</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Discard this photo?</source>
      <translation>Descartar esta foto?</translation>
    </message>
    <message>
      <source>Discharge</source>
      <translation>Alta</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Dispensar aviso</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>Dispensada</translation>
    </message>
    <message>
      <source>Dismissed by {name} on {date}.</source>
      <translation>Dispensada por {name} em {date}.</translation>
    </message>
    <message>
      <source>Display</source>
      <translation>Tela</translation>
    </message>
    <message>
      <source>Do not wait for your appointment if you notice one of these changes.</source>
      <translation>Não espere a consulta se notar alguma dessas mudanças.</translation>
    </message>
    <message>
      <source>Does it hurt?</source>
      <translation>Dói?</translation>
    </message>
    <message>
      <source>Does it itch?</source>
      <translation>Coça?</translation>
    </message>
    <message>
      <source>Does the line follow the lesion's edge? If not, draw a loop with a finger.</source>
      <translation>A linha segue a borda da lesão? Se não, desenhe um laço com o dedo.</translation>
    </message>
    <message>
      <source>Don't know</source>
      <translation>Não sabe</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Concluir</translation>
    </message>
    <message>
      <source>Draw it again</source>
      <translation>Desenhar de novo</translation>
    </message>
    <message>
      <source>Drive or folder</source>
      <translation>Pendrive ou pasta</translation>
    </message>
    <message>
      <source>Duration: {duration}.</source>
      <translation>Tempo de evolução: {duration}.</translation>
    </message>
    <message>
      <source>Dysplastic nevus</source>
      <translation>Nevo displásico</translation>
    </message>
    <message>
      <source>Each figure is from the test source on which the model did worst. For phone photos they assume that the questions were answered.</source>
      <translation>Cada número é da fonte de teste em que o modelo se saiu pior. Nas fotos de celular, supõe-se que as perguntas foram respondidas.</translation>
    </message>
    <message>
      <source>Each limit must be from 0 to {max_days} days.</source>
      <translation>Cada prazo deve ser de 0 a {max_days} dias.</translation>
    </message>
    <message>
      <source>Ear</source>
      <translation>Orelha</translation>
    </message>
    <message>
      <source>Earlier biopsies</source>
      <translation>Biópsias anteriores</translation>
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
      <translation>Manchas que sumiram</translation>
    </message>
    <message>
      <source>Earlier spots out of sight</source>
      <translation>Manchas anteriores não visíveis</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Alteração</translation>
    </message>
    <message>
      <source>Eject</source>
      <translation>Ejetar</translation>
    </message>
    <message>
      <source>Eject one safely</source>
      <translation>Ejetar com segurança</translation>
    </message>
    <message>
      <source>Ejecting…</source>
      <translation>Ejetando…</translation>
    </message>
    <message>
      <source>Email</source>
      <translation>E-mail</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificação</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Enter a name.</source>
      <translation>Digite um nome.</translation>
    </message>
    <message>
      <source>Enter an hour from 0 to 23, and minutes from 0 to 59.</source>
      <translation>Informe uma hora de 0 a 23 e os minutos de 0 a 59.</translation>
    </message>
    <message>
      <source>Enter the Breslow depth as a number, such as 0.8.</source>
      <translation>Digite a espessura de Breslow como um número, por exemplo 0,8.</translation>
    </message>
    <message>
      <source>Enter the archive's password.</source>
      <translation>Digite a senha do arquivo de imagens.</translation>
    </message>
    <message>
      <source>Enter the outcome</source>
      <translation>Registrar o desfecho</translation>
    </message>
    <message>
      <source>Enter the reason.</source>
      <translation>Digite o motivo.</translation>
    </message>
    <message>
      <source>Enter the size as one number, in millimetres.</source>
      <translation>Digite o tamanho como um só número, em milímetros.</translation>
    </message>
    <message>
      <source>Enter today's date.</source>
      <translation>Informe a data de hoje.</translation>
    </message>
    <message>
      <source>Enter your reason for discharging a lesion that was to be referred.</source>
      <translation>Digite por que dá alta a uma lesão que deveria ser encaminhada.</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Apagar</translation>
    </message>
    <message>
      <source>Erase this patient</source>
      <translation>Apagar este paciente</translation>
    </message>
    <message>
      <source>Erased</source>
      <translation>Apagado</translation>
    </message>
    <message>
      <source>Estimated chance of cancer in this photo: {risk}</source>
      <translation>Probabilidade estimada de câncer nesta foto: {risk}</translation>
    </message>
    <message>
      <source>Every model is whole, and gives its reference outputs.</source>
      <translation>Todos os modelos estão íntegros e dão seus resultados de referência.</translation>
    </message>
    <message>
      <source>Every record and photo is whole.</source>
      <translation>Todos os registros e fotos estão íntegros.</translation>
    </message>
    <message>
      <source>Every saved visit is copied to a spreadsheet, one for each month.</source>
      <translation>Cada consulta salva é copiada para uma planilha, uma por mês.</translation>
    </message>
    <message>
      <source>Everything that was saved is safe.</source>
      <translation>Tudo o que foi salvo está seguro.</translation>
    </message>
    <message>
      <source>Everything that was saved is safe. If this happens again, tell the technician.</source>
      <translation>Tudo o que foi salvo está seguro. Se acontecer de novo, avise o técnico.</translation>
    </message>
    <message>
      <source>Everything, as CSV with photos</source>
      <translation>Tudo, em CSV com fotos</translation>
    </message>
    <message>
      <source>Everything, as Excel with photos</source>
      <translation>Tudo, em Excel com fotos</translation>
    </message>
    <message>
      <source>Everything, or a training set</source>
      <translation>Tudo, ou um conjunto de treino</translation>
    </message>
    <message>
      <source>Examination</source>
      <translation>Exame</translation>
    </message>
    <message>
      <source>Examined on {date}.</source>
      <translation>Examinada em {date}.</translation>
    </message>
    <message>
      <source>Examined: no concern</source>
      <translation>Examinada: sem suspeita</translation>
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
      <translation>Exportações e backups que ainda podem conter seus dados: {count}.</translation>
    </message>
    <message>
      <source>Face</source>
      <translation>Rosto</translation>
    </message>
    <message>
      <source>Fade</source>
      <translation>Mesclar</translation>
    </message>
    <message>
      <source>Failed sign-in</source>
      <translation>Falha ao entrar</translation>
    </message>
    <message>
      <source>Faults found: {count}. Keep your backups, and tell the technician.</source>
      <translation>Falhas encontradas: {count}. Guarde os backups e avise o técnico.</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Pés</translation>
    </message>
    <message>
      <source>Female</source>
      <translation>Feminino</translation>
    </message>
    <message>
      <source>Fill the picture with bare skin, in even light. Repeat the pose at each visit.</source>
      <translation>Preencha a imagem com pele descoberta e luz uniforme. Repita a pose em cada consulta.</translation>
    </message>
    <message>
      <source>Find this patient's other record</source>
      <translation>Busque o outro cadastro deste paciente</translation>
    </message>
    <message>
      <source>Finding spots…</source>
      <translation>Procurando manchas…</translation>
    </message>
    <message>
      <source>First answer</source>
      <translation>Primeira resposta</translation>
    </message>
    <message>
      <source>Flicker</source>
      <translation>Alternar</translation>
    </message>
    <message>
      <source>Focus and light look good.</source>
      <translation>O foco e a luz parecem bons.</translation>
    </message>
    <message>
      <source>Follow-up</source>
      <translation>Retorno</translation>
    </message>
    <message>
      <source>Follow-up date</source>
      <translation>Data de retorno</translation>
    </message>
    <message>
      <source>Follow-ups</source>
      <translation>Retornos</translation>
    </message>
    <message>
      <source>Follow-ups that are overdue, or due within a week.</source>
      <translation>Retornos atrasados ou previstos em até uma semana.</translation>
    </message>
    <message>
      <source>Foot</source>
      <translation>Pé</translation>
    </message>
    <message>
      <source>For letters and handouts</source>
      <translation>Para cartas e folhetos</translation>
    </message>
    <message>
      <source>For referral letters</source>
      <translation>Para cartas de encaminhamento</translation>
    </message>
    <message>
      <source>Forearm</source>
      <translation>Antebraço</translation>
    </message>
    <message>
      <source>Forget the scale</source>
      <translation>Esquecer a escala</translation>
    </message>
    <message>
      <source>Forgotten password</source>
      <translation>Esqueci a senha</translation>
    </message>
    <message>
      <source>Free space</source>
      <translation>Espaço livre</translation>
    </message>
    <message>
      <source>Free space: {free_gb} of {total_gb} GB.</source>
      <translation>Espaço livre: {free_gb} de {total_gb} GB.</translation>
    </message>
    <message>
      <source>From a CSV or Excel file</source>
      <translation>De um arquivo CSV ou Excel</translation>
    </message>
    <message>
      <source>From a USB drive</source>
      <translation>De um pendrive</translation>
    </message>
    <message>
      <source>From behind</source>
      <translation>De costas</translation>
    </message>
    <message>
      <source>From the front</source>
      <translation>De frente</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Tela cheia</translation>
    </message>
    <message>
      <source>Give the archive's address as https://HOST/dicom-web, with no password in it.</source>
      <translation>Informe o endereço como https://SERVIDOR/dicom-web, sem senha nele.</translation>
    </message>
    <message>
      <source>Give the printer's address as ipps://HOST/ipp/print.</source>
      <translation>Informe o endereço da impressora como ipps://HOST/ipp/print.</translation>
    </message>
    <message>
      <source>Glare: lower the light or tilt the camera.</source>
      <translation>Reflexo: diminua a luz ou incline a câmera.</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Voltar</translation>
    </message>
    <message>
      <source>Groin</source>
      <translation>Virilha</translation>
    </message>
    <message>
      <source>Growth was not measured.</source>
      <translation>O crescimento não foi medido.</translation>
    </message>
    <message>
      <source>HASCC alone</source>
      <translation>Só HASCC</translation>
    </message>
    <message>
      <source>HASCC reads dermoscopy only, and this is an ordinary photo.</source>
      <translation>O HASCC só lê dermatoscopia, e esta é uma foto comum.</translation>
    </message>
    <message>
      <source>Hair removal</source>
      <translation>Remoção de pelos</translation>
    </message>
    <message>
      <source>Hand</source>
      <translation>Mão</translation>
    </message>
    <message>
      <source>Handout</source>
      <translation>Folheto</translation>
    </message>
    <message>
      <source>Hands</source>
      <translation>Mãos</translation>
    </message>
    <message>
      <source>Has bled</source>
      <translation>Sangrou</translation>
    </message>
    <message>
      <source>Has changed</source>
      <translation>Mudou</translation>
    </message>
    <message>
      <source>Has grown</source>
      <translation>Cresceu</translation>
    </message>
    <message>
      <source>Has it bled?</source>
      <translation>Sangrou?</translation>
    </message>
    <message>
      <source>Has it changed?</source>
      <translation>Mudou?</translation>
    </message>
    <message>
      <source>Has it grown?</source>
      <translation>Cresceu?</translation>
    </message>
    <message>
      <source>Head</source>
      <translation>Cabeça</translation>
    </message>
    <message>
      <source>Head and neck</source>
      <translation>Cabeça e pescoço</translation>
    </message>
    <message>
      <source>Health check</source>
      <translation>Estado do quiosque</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>Mapa de calor</translation>
    </message>
    <message>
      <source>Heels and soles</source>
      <translation>Calcanhares e plantas</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ajuda</translation>
    </message>
    <message>
      <source>Helps clinicians decide which skin lesions to refer.</source>
      <translation>Ajuda a decidir quais lesões de pele encaminhar.</translation>
    </message>
    <message>
      <source>Hide the keyboard</source>
      <translation>Ocultar o teclado</translation>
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
      <translation>A anamnese justifica uma revisão</translation>
    </message>
    <message>
      <source>Hold still…</source>
      <translation>Não se mexa…</translation>
    </message>
    <message>
      <source>Hour</source>
      <translation>Hora</translation>
    </message>
    <message>
      <source>How long referrals may wait</source>
      <translation>Espera máxima permitida</translation>
    </message>
    <message>
      <source>How the kiosk does here</source>
      <translation>Como o quiosque se sai aqui</translation>
    </message>
    <message>
      <source>How to reach us</source>
      <translation>Como falar conosco</translation>
    </message>
    <message>
      <source>How was this photo taken?</source>
      <translation>Como esta foto foi tirada?</translation>
    </message>
    <message>
      <source>Hurts</source>
      <translation>Dói</translation>
    </message>
    <message>
      <source>I have written it down</source>
      <translation>Já anotei</translation>
    </message>
    <message>
      <source>I understand that this cannot be undone</source>
      <translation>Entendo que não pode ser desfeito</translation>
    </message>
    <message>
      <source>If every password is forgotten, nothing else can open the records or a backup.</source>
      <translation>Se todas as senhas forem esquecidas, nada mais abre os registros nem um backup.</translation>
    </message>
    <message>
      <source>If it is one of these, tap it to open the record.</source>
      <translation>Se for um destes, toque para abrir o cadastro.</translation>
    </message>
    <message>
      <source>If it is wrong, enter today's date and the time.</source>
      <translation>Se estiver errado, informe a data de hoje e a hora.</translation>
    </message>
    <message>
      <source>If registered twice</source>
      <translation>Se foi cadastrado duas vezes</translation>
    </message>
    <message>
      <source>If the records are damaged</source>
      <translation>Se os registros foram danificados</translation>
    </message>
    <message>
      <source>If they know the recovery code, make a new one too.</source>
      <translation>Se a pessoa conhece o código de recuperação, crie também um novo.</translation>
    </message>
    <message>
      <source>Ignore</source>
      <translation>Ignorar</translation>
    </message>
    <message>
      <source>Ignore the withdrawn consent?</source>
      <translation>Ignorar o consentimento retirado?</translation>
    </message>
    <message>
      <source>Image archive</source>
      <translation>Arquivo de imagens</translation>
    </message>
    <message>
      <source>Images in a format that cannot be read, such as raw: {count}.</source>
      <translation>Imagens em formato ilegível, como RAW: {count}.</translation>
    </message>
    <message>
      <source>Immunosuppressed</source>
      <translation>Imunossupressão</translation>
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
      <translation>Na demo, a senha já vem preenchida.</translation>
    </message>
    <message>
      <source>In the map, yellow rewarms fastest, grey was not measured, and white outlines the lesion.</source>
      <translation>No mapa, o amarelo reaquece mais rápido, o cinza não foi medido e o branco contorna a lesão.</translation>
    </message>
    <message>
      <source>Include names and birth dates</source>
      <translation>Incluir nomes e datas de nascimento</translation>
    </message>
    <message>
      <source>Incomplete margins</source>
      <translation>Margens comprometidas</translation>
    </message>
    <message>
      <source>Inconclusive</source>
      <translation>Inconclusivo</translation>
    </message>
    <message>
      <source>Inflammation</source>
      <translation>Inflamação</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>Install {file}?</source>
      <translation>Instalar {file}?</translation>
    </message>
    <message>
      <source>Irregular colour</source>
      <translation>Cor irregular</translation>
    </message>
    <message>
      <source>Irregular shape</source>
      <translation>Forma irregular</translation>
    </message>
    <message>
      <source>Is it raised?</source>
      <translation>É elevada?</translation>
    </message>
    <message>
      <source>Issuer of record numbers (optional)</source>
      <translation>Emissor dos números de prontuário (opcional)</translation>
    </message>
    <message>
      <source>It did not</source>
      <translation>Não indicou</translation>
    </message>
    <message>
      <source>It does not hurt.</source>
      <translation>Não dói.</translation>
    </message>
    <message>
      <source>It does not itch.</source>
      <translation>Não coça.</translation>
    </message>
    <message>
      <source>It does not show this lesion</source>
      <translation>Não mostra esta lesão</translation>
    </message>
    <message>
      <source>It has bled.</source>
      <translation>Sangrou.</translation>
    </message>
    <message>
      <source>It has changed.</source>
      <translation>Mudou.</translation>
    </message>
    <message>
      <source>It has grown.</source>
      <translation>Cresceu.</translation>
    </message>
    <message>
      <source>It has grown. Area: {change} ({low} to {high}).</source>
      <translation>Cresceu. Área: {change} (de {low} a {high}).</translation>
    </message>
    <message>
      <source>It has no digits 0, 1, 8 or 9, and letter case does not matter.</source>
      <translation>Não tem os dígitos 0, 1, 8 ou 9, e tanto faz maiúsculas ou minúsculas.</translation>
    </message>
    <message>
      <source>It has not bled.</source>
      <translation>Não sangrou.</translation>
    </message>
    <message>
      <source>It has not changed.</source>
      <translation>Não mudou.</translation>
    </message>
    <message>
      <source>It has not grown.</source>
      <translation>Não cresceu.</translation>
    </message>
    <message>
      <source>It has shrunk. Area: {change} ({low} to {high}).</source>
      <translation>Diminuiu. Área: {change} (de {low} a {high}).</translation>
    </message>
    <message>
      <source>It hurts.</source>
      <translation>Dói.</translation>
    </message>
    <message>
      <source>It is a duplicate</source>
      <translation>Está duplicada</translation>
    </message>
    <message>
      <source>It is already in the record of {other}. Use it for {name} too?</source>
      <translation>Ela já está no prontuário de {other}. Usá-la também para {name}?</translation>
    </message>
    <message>
      <source>It is flat.</source>
      <translation>É plana.</translation>
    </message>
    <message>
      <source>It is raised.</source>
      <translation>É elevada.</translation>
    </message>
    <message>
      <source>It itches.</source>
      <translation>Coça.</translation>
    </message>
    <message>
      <source>It leaves the chart, letters and exports. The audit trail records the reason.</source>
      <translation>Ela sai do prontuário, das cartas e das exportações. A auditoria registra o motivo.</translation>
    </message>
    <message>
      <source>It may have changed.</source>
      <translation>Pode ter mudado.</translation>
    </message>
    <message>
      <source>It measures about {size} mm on the photo.</source>
      <translation>Mede cerca de {size} mm na foto.</translation>
    </message>
    <message>
      <source>It measures larger than in an earlier photo.</source>
      <translation>Mede mais do que em uma foto anterior.</translation>
    </message>
    <message>
      <source>It measures {size} mm.</source>
      <translation>Mede {size} mm.</translation>
    </message>
    <message>
      <source>It stays on the worklist until it has an outcome. Write its letter now?</source>
      <translation>Fica nas pendências até ter um desfecho. Escrever a carta agora?</translation>
    </message>
    <message>
      <source>It takes a minute or two. The kiosk cannot be used meanwhile.</source>
      <translation>Leva um ou dois minutos. Enquanto isso, o quiosque não pode ser usado.</translation>
    </message>
    <message>
      <source>Itches</source>
      <translation>Coça</translation>
    </message>
    <message>
      <source>Its area is about {percent}% larger than on {date}.</source>
      <translation>Sua área é cerca de {percent}% maior do que em {date}.</translation>
    </message>
    <message>
      <source>Its comparison with other photos, and its links to lesions, are dropped.</source>
      <translation>A comparação com outras fotos e os vínculos com lesões são descartados.</translation>
    </message>
    <message>
      <source>Its result is not recalculated. Take a new photo if the age or site differs.</source>
      <translation>O resultado não é recalculado. Tire outra foto se a idade ou o local forem diferentes.</translation>
    </message>
    <message>
      <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
      <translation>jan. fev. mar. abr. mai. jun. jul. ago. set. out. nov. dez.</translation>
    </message>
    <message>
      <source>Keep for this camera</source>
      <translation>Manter para esta câmera</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>Mantê-las</translation>
    </message>
    <message>
      <source>Keratosis-like lesion</source>
      <translation>Lesão do tipo ceratose</translation>
    </message>
    <message>
      <source>Kiosk's suggestion: {result} The model misses some cancers and does not diagnose.</source>
      <translation>Sugestão do quiosque: {result} O modelo não detecta todos os cânceres nem dá diagnóstico.</translation>
    </message>
    <message>
      <source>L</source>
      <translation>E</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Language of the patient's handout</source>
      <translation>Idioma do folheto do paciente</translation>
    </message>
    <message>
      <source>Last backup: {time}</source>
      <translation>Último backup: {time}</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Mais tarde</translation>
    </message>
    <message>
      <source>Later photo, %</source>
      <translation>Foto posterior, %</translation>
    </message>
    <message>
      <source>Least like the others</source>
      <translation>Diferente das outras</translation>
    </message>
    <message>
      <source>Leave the password empty to keep it. A new one enables a disabled account.</source>
      <translation>Deixe a senha vazia para mantê-la. Uma nova reativa uma conta desativada.</translation>
    </message>
    <message>
      <source>Leave without saving?</source>
      <translation>Sair sem salvar?</translation>
    </message>
    <message>
      <source>Left arm</source>
      <translation>Braço esquerdo</translation>
    </message>
    <message>
      <source>Left leg</source>
      <translation>Perna esquerda</translation>
    </message>
    <message>
      <source>Lesion</source>
      <translation>Lesão</translation>
    </message>
    <message>
      <source>Lesion after cooling</source>
      <translation>Lesão após resfriar</translation>
    </message>
    <message>
      <source>Lesion minus skin, at most</source>
      <translation>Lesão menos pele, máx.</translation>
    </message>
    <message>
      <source>Lesion's recovery rate</source>
      <translation>Recuperação da lesão</translation>
    </message>
    <message>
      <source>Lesion's rise minus skin's</source>
      <translation>Subida da lesão menos a da pele</translation>
    </message>
    <message>
      <source>Lesions saved without a decision, and new or changed spots.</source>
      <translation>Lesões salvas sem decisão e manchas novas ou alteradas.</translation>
    </message>
    <message>
      <source>Letter</source>
      <translation>Carta</translation>
    </message>
    <message>
      <source>Letter and handout</source>
      <translation>Carta e folheto</translation>
    </message>
    <message>
      <source>Letter prepared by {name}</source>
      <translation>Carta preparada por {name}</translation>
    </message>
    <message>
      <source>Line {line_number} of the settings file: {cause}</source>
      <translation>Linha {line_number} do arquivo de configuração: {cause}</translation>
    </message>
    <message>
      <source>Lip</source>
      <translation>Lábio</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>Ao vivo</translation>
    </message>
    <message>
      <source>Local midnight</source>
      <translation>Meia-noite local</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>Bloquear</translation>
    </message>
    <message>
      <source>Lock after this long without a touch</source>
      <translation>Bloquear após este tempo sem toque</translation>
    </message>
    <message>
      <source>Look at your skin about once a month.</source>
      <translation>Observe a sua pele mais ou menos uma vez por mês.</translation>
    </message>
    <message>
      <source>Looking for photos…</source>
      <translation>Procurando fotos…</translation>
    </message>
    <message>
      <source>Lower leg</source>
      <translation>Perna</translation>
    </message>
    <message>
      <source>Made by model {checksum}</source>
      <translation>Gerado pelo modelo {checksum}</translation>
    </message>
    <message>
      <source>Make a new code</source>
      <translation>Criar um novo código</translation>
    </message>
    <message>
      <source>Make a new recovery code?</source>
      <translation>Criar um novo código de recuperação?</translation>
    </message>
    <message>
      <source>Male</source>
      <translation>Masculino</translation>
    </message>
    <message>
      <source>Malignant on biopsy</source>
      <translation>Maligna na biópsia</translation>
    </message>
    <message>
      <source>Map its spots</source>
      <translation>Mapear as manchas</translation>
    </message>
    <message>
      <source>Margins</source>
      <translation>Margens</translation>
    </message>
    <message>
      <source>Mark all spots</source>
      <translation>Marcar todas</translation>
    </message>
    <message>
      <source>Mark as sent</source>
      <translation>Marcar como enviado</translation>
    </message>
    <message>
      <source>Mark the lesion</source>
      <translation>Marcar a lesão</translation>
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
      <translation>Medir de novo</translation>
    </message>
    <message>
      <source>Measurements only</source>
      <translation>Apenas medições</translation>
    </message>
    <message>
      <source>Measures the time, memory and power of the installed models, on drawn lesions.</source>
      <translation>Mede o tempo, a memória e o consumo dos modelos instalados, com lesões desenhadas.</translation>
    </message>
    <message>
      <source>Measuring…</source>
      <translation>Medindo…</translation>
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
      <translation>Não é possível descartar um melanoma.</translation>
    </message>
    <message>
      <source>Melanoma in situ</source>
      <translation>Melanoma in situ</translation>
    </message>
    <message>
      <source>Melanoma in the family</source>
      <translation>Melanoma na família</translation>
    </message>
    <message>
      <source>Melanomas referred</source>
      <translation>Melanomas encaminhados</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memória</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Unir</translation>
    </message>
    <message>
      <source>Merge two records</source>
      <translation>Unir dois cadastros</translation>
    </message>
    <message>
      <source>Merged</source>
      <translation>União de cadastros</translation>
    </message>
    <message>
      <source>Minute</source>
      <translation>Minuto</translation>
    </message>
    <message>
      <source>Mistakes in the settings</source>
      <translation>Erros na configuração</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>Models, camera, power</source>
      <translation>Modelos, câmera, energia</translation>
    </message>
    <message>
      <source>Mole (nevus)</source>
      <translation>Pinta (nevo)</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mês</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Mês primeiro</translation>
    </message>
    <message>
      <source>Months still to be written: {count}.</source>
      <translation>Meses ainda por gravar: {count}.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mais</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Mover</translation>
    </message>
    <message>
      <source>Move the photo</source>
      <translation>Mover a foto</translation>
    </message>
    <message>
      <source>Move the photo to {name}?</source>
      <translation>Mover a foto para {name}?</translation>
    </message>
    <message>
      <source>Moved a photo</source>
      <translation>Foto movida</translation>
    </message>
    <message>
      <source>Movement could not be followed. Put the marker around the lesion.</source>
      <translation>Não foi possível seguir o movimento. Ponha o marcador ao redor da lesão.</translation>
    </message>
    <message>
      <source>Mucosa</source>
      <translation>Mucosa</translation>
    </message>
    <message>
      <source>Nail</source>
      <translation>Unha</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message>
      <source>Name of the clinic</source>
      <translation>Nome da clínica</translation>
    </message>
    <message>
      <source>Name, birth date, consent</source>
      <translation>Nome, nascimento, consentimento</translation>
    </message>
    <message>
      <source>Namesake: no record number shows that it is the same person.</source>
      <translation>Homônimo: nenhum número de prontuário indica que é a mesma pessoa.</translation>
    </message>
    <message>
      <source>Neck</source>
      <translation>Pescoço</translation>
    </message>
    <message>
      <source>Needs a close-up</source>
      <translation>Falta foto de perto</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nova</translation>
    </message>
    <message>
      <source>New PIN</source>
      <translation>Novo PIN</translation>
    </message>
    <message>
      <source>New PIN (6 digits)</source>
      <translation>Novo PIN (6 dígitos)</translation>
    </message>
    <message>
      <source>New account</source>
      <translation>Nova conta</translation>
    </message>
    <message>
      <source>New lesion</source>
      <translation>Nova lesão</translation>
    </message>
    <message>
      <source>New password</source>
      <translation>Nova senha</translation>
    </message>
    <message>
      <source>New password (12 characters or more)</source>
      <translation>Nova senha (12 caracteres ou mais)</translation>
    </message>
    <message>
      <source>New patient</source>
      <translation>Novo paciente</translation>
    </message>
    <message>
      <source>New photo</source>
      <translation>Nova foto</translation>
    </message>
    <message>
      <source>New spot</source>
      <translation>Mancha nova</translation>
    </message>
    <message>
      <source>New: {new}. Changed: {changed}.</source>
      <translation>Novas: {new}. Alteradas: {changed}.</translation>
    </message>
    <message>
      <source>New: {new}. On file already: {known}.</source>
      <translation>Novos: {new}. Já cadastrados: {known}.</translation>
    </message>
    <message>
      <source>Newer</source>
      <translation>Mais recentes</translation>
    </message>
    <message>
      <source>Newest</source>
      <translation>O mais recente</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Próxima</translation>
    </message>
    <message>
      <source>Next come a photo, 60 s of cooling and 90 s of recording.</source>
      <translation>Em seguida: uma foto, 60 s de resfriamento e 90 s de gravação.</translation>
    </message>
    <message>
      <source>Next lesion</source>
      <translation>Próxima lesão</translation>
    </message>
    <message>
      <source>Next spot</source>
      <translation>Próxima mancha</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Não</translation>
    </message>
    <message>
      <source>No camera was found. Plug one in, or use a photo from a USB drive.</source>
      <translation>Nenhuma câmera foi encontrada. Conecte uma ou use uma foto de um pendrive.</translation>
    </message>
    <message>
      <source>No change seen</source>
      <translation>Sem mudança visível</translation>
    </message>
    <message>
      <source>No concern on clinical examination</source>
      <translation>Sem suspeita no exame clínico</translation>
    </message>
    <message>
      <source>No earlier photo was compared.</source>
      <translation>Nenhuma foto anterior foi comparada.</translation>
    </message>
    <message>
      <source>No further check is planned</source>
      <translation>Não há outro exame previsto</translation>
    </message>
    <message>
      <source>No growth beyond the noise. Area: {change} ({low} to {high}).</source>
      <translation>Sem crescimento além da margem de erro. Área: {change} (de {low} a {high}).</translation>
    </message>
    <message>
      <source>No lesion was found. Draw around it with a finger.</source>
      <translation>Nenhuma lesão foi encontrada. Contorne-a com o dedo.</translation>
    </message>
    <message>
      <source>No lesion was found. Move closer and put it in the centre.</source>
      <translation>Nenhuma lesão foi encontrada. Aproxime-se e coloque-a no centro.</translation>
    </message>
    <message>
      <source>No lesions are recorded yet.</source>
      <translation>Ainda não há lesões registradas.</translation>
    </message>
    <message>
      <source>No melanoma in the family</source>
      <translation>Sem melanoma na família</translation>
    </message>
    <message>
      <source>No patient matches.</source>
      <translation>Nenhum paciente encontrado.</translation>
    </message>
    <message>
      <source>No previous melanoma</source>
      <translation>Sem melanoma prévio</translation>
    </message>
    <message>
      <source>No printer answers at this address (HTTP {status}). Check it.</source>
      <translation>Nenhuma impressora responde neste endereço (HTTP {status}). Confira-o.</translation>
    </message>
    <message>
      <source>No referral suggested</source>
      <translation>Não sugere encaminhar</translation>
    </message>
    <message>
      <source>No referral suggested by this image</source>
      <translation>Esta imagem não sugere encaminhar</translation>
    </message>
    <message>
      <source>No referral suggested by this test</source>
      <translation>Este teste não sugere encaminhar</translation>
    </message>
    <message>
      <source>No skin was found in this photo. Fill the picture with bare skin, in even light.</source>
      <translation>Não foi encontrada pele nesta foto. Preencha a imagem com pele descoberta e luz uniforme.</translation>
    </message>
    <message>
      <source>No spreadsheet</source>
      <translation>Sem planilha</translation>
    </message>
    <message>
      <source>No thermal camera was found. Plug in a PureThermal with a FLIR Lepton 3.5, an InfiRay P2 Pro or a Topdon TC001.</source>
      <translation>Nenhuma câmera térmica foi encontrada. Conecte uma PureThermal com FLIR Lepton 3.5, uma InfiRay P2 Pro ou uma Topdon TC001.</translation>
    </message>
    <message>
      <source>No touchscreen was found.</source>
      <translation>Nenhuma tela de toque foi encontrada.</translation>
    </message>
    <message>
      <source>No verdict: no classifier could be used.</source>
      <translation>Sem veredito: não foi possível usar nenhum classificador.</translation>
    </message>
    <message>
      <source>No verdict: the classifier was trained on another kind of camera or recording.</source>
      <translation>Sem veredito: o classificador foi treinado com outro tipo de câmera ou de gravação.</translation>
    </message>
    <message>
      <source>No verdict: the test was flawed.</source>
      <translation>Sem veredito: o teste teve falhas.</translation>
    </message>
    <message>
      <source>No verdict: this clinic has trained no classifier for this camera.</source>
      <translation>Sem veredito: esta clínica não treinou um classificador para esta câmera.</translation>
    </message>
    <message>
      <source>No verdict: this clinic's classifier is damaged and must be installed again.</source>
      <translation>Sem veredito: o classificador desta clínica está danificado e precisa ser instalado de novo.</translation>
    </message>
    <message>
      <source>No {name} model is installed.</source>
      <translation>Nenhum modelo {name} está instalado.</translation>
    </message>
    <message>
      <source>None is plugged in. Only the thermal test needs one.</source>
      <translation>Nenhuma está conectada. Só o teste térmico precisa de uma.</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>Nenhum destes</translation>
    </message>
    <message>
      <source>None on file.</source>
      <translation>Nenhuma registrada.</translation>
    </message>
    <message>
      <source>Nose</source>
      <translation>Nariz</translation>
    </message>
    <message>
      <source>Not a skin lesion</source>
      <translation>Não é uma lesão de pele</translation>
    </message>
    <message>
      <source>Not comparable</source>
      <translation>Não comparável</translation>
    </message>
    <message>
      <source>Not connected to {ssid}.</source>
      <translation>Sem conexão com {ssid}.</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Não informado</translation>
    </message>
    <message>
      <source>Not immunosuppressed</source>
      <translation>Sem imunossupressão</translation>
    </message>
    <message>
      <source>Not malignant</source>
      <translation>Não maligna</translation>
    </message>
    <message>
      <source>Not measured on this computer.</source>
      <translation>Não é medido neste computador.</translation>
    </message>
    <message>
      <source>Not recorded</source>
      <translation>Não registrado</translation>
    </message>
    <message>
      <source>Not saved: this lesion's record changed meanwhile. Go back, read it and decide again.</source>
      <translation>Não foi salvo: o registro desta lesão mudou nesse meio-tempo. Volte, leia-o e decida de novo.</translation>
    </message>
    <message>
      <source>Not sent</source>
      <translation>Não enviado</translation>
    </message>
    <message>
      <source>Not sharp: hold still and focus.</source>
      <translation>Sem nitidez: não se mexa e ajuste o foco.</translation>
    </message>
    <message>
      <source>Not shown: {count}.</source>
      <translation>Não exibidos: {count}.</translation>
    </message>
    <message>
      <source>Not signed in since the update</source>
      <translation>Sem entrar desde a atualização</translation>
    </message>
    <message>
      <source>Not told</source>
      <translation>Não comunicado</translation>
    </message>
    <message>
      <source>Not updated</source>
      <translation>Não atualizado</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <source>Nothing is saved until you confirm the date.</source>
      <translation>Nada é salvo até você confirmar a data.</translation>
    </message>
    <message>
      <source>Nothing is waiting here.</source>
      <translation>Nada pendente aqui.</translation>
    </message>
    <message>
      <source>Nothing was recorded. Repeat the test.</source>
      <translation>Nada foi gravado. Repita o teste.</translation>
    </message>
    <message>
      <source>OAuth 2 scope (optional)</source>
      <translation>Escopo do OAuth 2 (opcional)</translation>
    </message>
    <message>
      <source>OAuth 2 token address (optional)</source>
      <translation>Endereço do token do OAuth 2 (opcional)</translation>
    </message>
    <message>
      <source>Older</source>
      <translation>Anteriores</translation>
    </message>
    <message>
      <source>Once the letter is on its way, mark the referral as sent.</source>
      <translation>Quando a carta estiver a caminho, marque o encaminhamento como enviado.</translation>
    </message>
    <message>
      <source>Only a clinician can do this.</source>
      <translation>Só um profissional pode fazer isto.</translation>
    </message>
    <message>
      <source>Only a kiosk that is installed on a Raspberry Pi updates this way.</source>
      <translation>Só um quiosque instalado em um Raspberry Pi é atualizado assim.</translation>
    </message>
    <message>
      <source>Only an administrator can do this.</source>
      <translation>Só um administrador pode fazer isso.</translation>
    </message>
    <message>
      <source>Only an invasive melanoma has a Breslow depth.</source>
      <translation>Só um melanoma invasivo tem espessura de Breslow.</translation>
    </message>
    <message>
      <source>Only biopsied lesions are counted, so a cancer that everyone missed is not here.</source>
      <translation>Só contam as lesões biopsiadas; um câncer que ninguém detectou não aparece aqui.</translation>
    </message>
    <message>
      <source>Only for a contact dermatoscope with fixed zoom.</source>
      <translation>Só para dermatoscópio de contato com zoom fixo.</translation>
    </message>
    <message>
      <source>Only for a photo of something else. Its result is discarded too.</source>
      <translation>Só se a foto for de outra coisa. O resultado também é descartado.</translation>
    </message>
    <message>
      <source>Oozing</source>
      <translation>Exsudação</translation>
    </message>
    <message>
      <source>Open its record</source>
      <translation>Abrir o registro</translation>
    </message>
    <message>
      <source>Open the lesion</source>
      <translation>Abrir a lesão</translation>
    </message>
    <message>
      <source>Opening the photo…</source>
      <translation>Abrindo a foto…</translation>
    </message>
    <message>
      <source>Or undo a mistake</source>
      <translation>Ou desfazer um engano</translation>
    </message>
    <message>
      <source>Ordinary photo</source>
      <translation>Foto comum</translation>
    </message>
    <message>
      <source>Original photos beside it: {count}.</source>
      <translation>Fotos originais ao lado dela: {count}.</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Outro</translation>
    </message>
    <message>
      <source>Other lesions not referred (specificity)</source>
      <translation>Outras lesões não encaminhadas (especificidade)</translation>
    </message>
    <message>
      <source>Other, malignant</source>
      <translation>Outro, maligno</translation>
    </message>
    <message>
      <source>Other, not malignant</source>
      <translation>Outro, não maligno</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Desfecho</translation>
    </message>
    <message>
      <source>Outcome received</source>
      <translation>Desfecho recebido</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Contorno</translation>
    </message>
    <message>
      <source>Outside the earlier photo</source>
      <translation>Fora da foto anterior</translation>
    </message>
    <message>
      <source>Outside what this model was tested on</source>
      <translation>Fora dos casos em que este modelo foi testado</translation>
    </message>
    <message>
      <source>Over 1 year</source>
      <translation>Mais de 1 ano</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>Atrasado</translation>
    </message>
    <message>
      <source>Overdue limits</source>
      <translation>Prazos</translation>
    </message>
    <message>
      <source>Overdue work</source>
      <translation>Tarefas atrasadas</translation>
    </message>
    <message>
      <source>Overdue: it has not been sent.</source>
      <translation>Atrasado: não foi enviado.</translation>
    </message>
    <message>
      <source>Overdue: no outcome has arrived.</source>
      <translation>Atrasado: o desfecho não chegou.</translation>
    </message>
    <message>
      <source>Overdue: the patient has not been seen.</source>
      <translation>Atrasado: o paciente não foi atendido.</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Visão geral</translation>
    </message>
    <message>
      <source>Overview, close-up, dermoscopy</source>
      <translation>Geral, de perto, dermatoscopia</translation>
    </message>
    <message>
      <source>PIN</source>
      <translation>PIN</translation>
    </message>
    <message>
      <source>Pages: {count}. Tap one to enlarge it.</source>
      <translation>Páginas: {count}. Toque em uma para ampliar.</translation>
    </message>
    <message>
      <source>Palm</source>
      <translation>Palma</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>Tamanho do papel</translation>
    </message>
    <message>
      <source>Part of the lesion moved out of view. Keep the patient still.</source>
      <translation>Parte da lesão saiu da imagem. Mantenha o paciente parado.</translation>
    </message>
    <message>
      <source>Part of the recording is missing or hidden. Check the cable; keep the view clear.</source>
      <translation>Parte da gravação falta ou está encoberta. Verifique o cabo e não cubra a visão.</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Senha</translation>
    </message>
    <message>
      <source>Password or recovery code</source>
      <translation>Senha ou código de recuperação</translation>
    </message>
    <message>
      <source>Passwords unlock the encrypted records. A few unrelated words make a good one.</source>
      <translation>As senhas abrem os registros criptografados. Algumas palavras sem relação entre si formam uma boa senha.</translation>
    </message>
    <message>
      <source>Patient data never goes to the kiosk's own card unencrypted. Choose a USB drive.</source>
      <translation>Dados de pacientes nunca vão sem criptografia para o cartão do quiosque. Escolha um pendrive.</translation>
    </message>
    <message>
      <source>Patient not told</source>
      <translation>Não comunicado</translation>
    </message>
    <message>
      <source>Patient told</source>
      <translation>Paciente comunicado</translation>
    </message>
    <message>
      <source>Patient told on {date}</source>
      <translation>Comunicado ao paciente em {date}</translation>
    </message>
    <message>
      <source>Patient's contact</source>
      <translation>Contato do paciente</translation>
    </message>
    <message>
      <source>Patients</source>
      <translation>Pacientes</translation>
    </message>
    <message>
      <source>Patients in that measurement</source>
      <translation>Pacientes dessa medição</translation>
    </message>
    <message>
      <source>Patients left out, who refused consent: {count}.</source>
      <translation>Pacientes omitidos por recusarem o consentimento: {count}.</translation>
    </message>
    <message>
      <source>Phone photo</source>
      <translation>Foto de celular</translation>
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
      <translation>Fotografe a lesão e o marcador inteiro</translation>
    </message>
    <message>
      <source>Photos and decisions</source>
      <translation>Fotos e decisões</translation>
    </message>
    <message>
      <source>Photos on {drive}, newest first</source>
      <translation>Fotos em {drive}, das mais recentes às mais antigas</translation>
    </message>
    <message>
      <source>Photos only</source>
      <translation>Somente fotos</translation>
    </message>
    <message>
      <source>Photos that the image archive still holds: {count}.</source>
      <translation>Fotos que o arquivo de imagens ainda guarda: {count}.</translation>
    </message>
    <message>
      <source>Photos with a biopsy and consent to research: {count}.</source>
      <translation>Fotos com biópsia e consentimento para pesquisa: {count}.</translation>
    </message>
    <message>
      <source>Please assess lesion {number} ({site}).</source>
      <translation>Solicita-se avaliação da lesão {number} ({site}).</translation>
    </message>
    <message>
      <source>Plug in a USB drive. It appears here by itself.</source>
      <translation>Conecte um pendrive. Ele aparece aqui sozinho.</translation>
    </message>
    <message>
      <source>Postal address</source>
      <translation>Endereço postal</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>Energia</translation>
    </message>
    <message>
      <source>Power draw</source>
      <translation>Consumo</translation>
    </message>
    <message>
      <source>Present for</source>
      <translation>Tempo de evolução</translation>
    </message>
    <message>
      <source>Present password</source>
      <translation>Senha atual</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Prévia</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <source>Previous melanoma</source>
      <translation>Melanoma prévio</translation>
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
      <translation>Aparecem nas cartas</translation>
    </message>
    <message>
      <source>Printer address</source>
      <translation>Endereço da impressora</translation>
    </message>
    <message>
      <source>Printer and paper</source>
      <translation>Impressora e papel</translation>
    </message>
    <message>
      <source>Put the update's signature beside it on the drive: {file_name}</source>
      <translation>Ponha a assinatura da atualização ao lado dela no pendrive: {file_name}</translation>
    </message>
    <message>
      <source>Quicker than the password</source>
      <translation>Mais rápido que a senha</translation>
    </message>
    <message>
      <source>R</source>
      <translation>D</translation>
    </message>
    <message>
      <source>Raised</source>
      <translation>Elevada</translation>
    </message>
    <message>
      <source>Record another step</source>
      <translation>Registrar outra etapa</translation>
    </message>
    <message>
      <source>Record as sent</source>
      <translation>Registrar o envio</translation>
    </message>
    <message>
      <source>Record attendance</source>
      <translation>Registrar a presença</translation>
    </message>
    <message>
      <source>Record booking</source>
      <translation>Registrar o agendamento</translation>
    </message>
    <message>
      <source>Record number</source>
      <translation>Número do prontuário</translation>
    </message>
    <message>
      <source>Recording</source>
      <translation>Gravando</translation>
    </message>
    <message>
      <source>Records cannot be saved on this card.</source>
      <translation>Não é possível salvar registros neste cartão.</translation>
    </message>
    <message>
      <source>Records that differ from the list: {count}.</source>
      <translation>Prontuários que diferem da lista: {count}.</translation>
    </message>
    <message>
      <source>Records to correct there: {count}.</source>
      <translation>Registros a corrigir lá: {count}.</translation>
    </message>
    <message>
      <source>Recovery code</source>
      <translation>Código de recuperação</translation>
    </message>
    <message>
      <source>Recovery rate</source>
      <translation>Taxa de recuperação</translation>
    </message>
    <message>
      <source>Refer</source>
      <translation>Encaminhar</translation>
    </message>
    <message>
      <source>Refer, undecided</source>
      <translation>Encaminhar, sem decisão</translation>
    </message>
    <message>
      <source>Refer: high priority</source>
      <translation>Encaminhar: prioridade alta</translation>
    </message>
    <message>
      <source>Refer: routine priority</source>
      <translation>Encaminhar: prioridade normal</translation>
    </message>
    <message>
      <source>Referral</source>
      <translation>Encaminhamento</translation>
    </message>
    <message>
      <source>Referral cancelled</source>
      <translation>Encaminhamento cancelado</translation>
    </message>
    <message>
      <source>Referral letter</source>
      <translation>Carta de encaminhamento</translation>
    </message>
    <message>
      <source>Referral not assessed</source>
      <translation>Encaminhamento não avaliado</translation>
    </message>
    <message>
      <source>Referrals</source>
      <translation>Encaminhados</translation>
    </message>
    <message>
      <source>Referrals and biopsies</source>
      <translation>Encaminhamentos e biópsias</translation>
    </message>
    <message>
      <source>Referrals without an outcome. Those that need action come first.</source>
      <translation>Encaminhamentos sem desfecho. Primeiro, os que exigem ação.</translation>
    </message>
    <message>
      <source>Referred to</source>
      <translation>Destinatário</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>Recusado</translation>
    </message>
    <message>
      <source>Register as a new patient</source>
      <translation>Cadastrar como novo paciente</translation>
    </message>
    <message>
      <source>Registered</source>
      <translation>Cadastro</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Remover</translation>
    </message>
    <message>
      <source>Remove a part</source>
      <translation>Remover uma parte</translation>
    </message>
    <message>
      <source>Remove the PIN</source>
      <translation>Remover o PIN</translation>
    </message>
    <message>
      <source>Remove this result?</source>
      <translation>Remover este resultado?</translation>
    </message>
    <message>
      <source>Repeat it</source>
      <translation>Repita a senha</translation>
    </message>
    <message>
      <source>Repeat the PIN</source>
      <translation>Repita o PIN</translation>
    </message>
    <message>
      <source>Repeat the test</source>
      <translation>Repetir o teste</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Substituir</translation>
    </message>
    <message>
      <source>Replace the Refer?</source>
      <translation>Substituir o resultado Encaminhar?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <source>Restart the kiosk, and check again.</source>
      <translation>Reinicie o quiosque e verifique de novo.</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurar um backup</translation>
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
      <translation>Resultados não comunicados ao paciente e margens comprometidas.</translation>
    </message>
    <message>
      <source>Retake</source>
      <translation>Refazer</translation>
    </message>
    <message>
      <source>Retake the photo</source>
      <translation>Refaça a foto</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Review, undecided</source>
      <translation>Revisar, sem decisão</translation>
    </message>
    <message>
      <source>Right arm</source>
      <translation>Braço direito</translation>
    </message>
    <message>
      <source>Right class named (balanced accuracy)</source>
      <translation>Classe correta (acurácia balanceada)</translation>
    </message>
    <message>
      <source>Right leg</source>
      <translation>Perna direita</translation>
    </message>
    <message>
      <source>Risk factors</source>
      <translation>Fatores de risco</translation>
    </message>
    <message>
      <source>Risk score {score}</source>
      <translation>Índice de risco {score}</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>Função</translation>
    </message>
    <message>
      <source>Room for about {count} more visits.</source>
      <translation>Cabem cerca de {count} consultas a mais.</translation>
    </message>
    <message>
      <source>Routine</source>
      <translation>De rotina</translation>
    </message>
    <message>
      <source>Routine referral</source>
      <translation>Encaminhamento de rotina</translation>
    </message>
    <message>
      <source>Routine, and not seen</source>
      <translation>De rotina, sem atendimento</translation>
    </message>
    <message>
      <source>Rows that repeat a patient, and are skipped: {count}.</source>
      <translation>Linhas que repetem um paciente e são ignoradas: {count}.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Salvar</translation>
    </message>
    <message>
      <source>Save a support file</source>
      <translation>Salvar arquivo de suporte</translation>
    </message>
    <message>
      <source>Save for review</source>
      <translation>Salvar para revisão</translation>
    </message>
    <message>
      <source>Save the workbook</source>
      <translation>Salvar a planilha</translation>
    </message>
    <message>
      <source>Save to a drive</source>
      <translation>Salvar no pendrive</translation>
    </message>
    <message>
      <source>Save without a decision</source>
      <translation>Salvar sem decidir</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Salvo</translation>
    </message>
    <message>
      <source>Saved for this lesion meanwhile: {summary}</source>
      <translation>Salvo nesse meio-tempo para esta lesão: {summary}</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Salvo.</translation>
    </message>
    <message>
      <source>Saved. It is on the worklist for review.</source>
      <translation>Salvo. Está nas pendências para revisão.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Salvando…</translation>
    </message>
    <message>
      <source>Scalp</source>
      <translation>Couro cabeludo</translation>
    </message>
    <message>
      <source>Screen lock</source>
      <translation>Bloqueio de tela</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Search by name, record number or birth date</source>
      <translation>Busque por nome, prontuário ou data de nascimento</translation>
    </message>
    <message>
      <source>Search to find others.</source>
      <translation>Busque para encontrar outros.</translation>
    </message>
    <message>
      <source>Seborrheic keratosis</source>
      <translation>Ceratose seborreica</translation>
    </message>
    <message>
      <source>Second opinion</source>
      <translation>Segunda opinião</translation>
    </message>
    <message>
      <source>Second opinion (HASCC)</source>
      <translation>Segunda opinião (HASCC)</translation>
    </message>
    <message>
      <source>See again in</source>
      <translation>Rever em</translation>
    </message>
    <message>
      <source>See or correct it</source>
      <translation>Ver ou corrigir</translation>
    </message>
    <message>
      <source>See what is overdue</source>
      <translation>Ver os atrasos</translation>
    </message>
    <message>
      <source>Seen</source>
      <translation>Atendido</translation>
    </message>
    <message>
      <source>Seen, but no outcome</source>
      <translation>Atendido, sem desfecho</translation>
    </message>
    <message>
      <source>Seen, not biopsied</source>
      <translation>Avaliada, sem biópsia</translation>
    </message>
    <message>
      <source>Send a support file to the update's maker.</source>
      <translation>Envie um arquivo de suporte ao autor da atualização.</translation>
    </message>
    <message>
      <source>Send earlier photos too</source>
      <translation>Enviar também as fotos anteriores</translation>
    </message>
    <message>
      <source>Send photos by DICOMweb</source>
      <translation>Enviar fotos por DICOMweb</translation>
    </message>
    <message>
      <source>Sender</source>
      <translation>Remetente</translation>
    </message>
    <message>
      <source>Sending is off. Once it is on, photos leave with the patient's name.</source>
      <translation>O envio está desligado. Se for ligado, as fotos saem com o nome do paciente.</translation>
    </message>
    <message>
      <source>Sending is on. Photos waiting: {count}.</source>
      <translation>O envio está ligado. Fotos na fila: {count}.</translation>
    </message>
    <message>
      <source>Sending stopped on an unexpected error, and will be tried again.</source>
      <translation>O envio parou por um erro inesperado e será tentado de novo.</translation>
    </message>
    <message>
      <source>Sending to the printer…</source>
      <translation>Enviando para a impressora…</translation>
    </message>
    <message>
      <source>Sensitivity (95% interval)</source>
      <translation>Sensibilidade (IC 95%)</translation>
    </message>
    <message>
      <source>Sent</source>
      <translation>Enviado</translation>
    </message>
    <message>
      <source>Sent to the printer</source>
      <translation>Enviado para a impressora</translation>
    </message>
    <message>
      <source>Set the clock</source>
      <translation>Acertar o relógio</translation>
    </message>
    <message>
      <source>Set the password</source>
      <translation>Definir a senha</translation>
    </message>
    <message>
      <source>Set up a new clinic</source>
      <translation>Configurar uma nova clínica</translation>
    </message>
    <message>
      <source>Setting up…</source>
      <translation>Configurando…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuração</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>Sexo</translation>
    </message>
    <message>
      <source>Sheets that are not imported: {names}.</source>
      <translation>Abas que não são importadas: {names}.</translation>
    </message>
    <message>
      <source>Sheets that are read: {names}.</source>
      <translation>Abas que são lidas: {names}.</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>Maiúsculas</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Shut down</source>
      <translation>Desligar</translation>
    </message>
    <message>
      <source>Shut down the kiosk?</source>
      <translation>Desligar o quiosque?</translation>
    </message>
    <message>
      <source>Shut down, and correct dermakiosk.txt on the card with a computer.</source>
      <translation>Desligue e corrija dermakiosk.txt no cartão com um computador.</translation>
    </message>
    <message>
      <source>Shut down, check the display's cables, and start again.</source>
      <translation>Desligue, verifique os cabos da tela e ligue de novo.</translation>
    </message>
    <message>
      <source>Shutting down</source>
      <translation>Desligando</translation>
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
      <translation>Início de sessão</translation>
    </message>
    <message>
      <source>Signed out</source>
      <translation>Fim de sessão</translation>
    </message>
    <message>
      <source>Signing in…</source>
      <translation>Entrando…</translation>
    </message>
    <message>
      <source>Simulated thermal camera</source>
      <translation>Câmera térmica simulada</translation>
    </message>
    <message>
      <source>Simulated: no patient was recorded.</source>
      <translation>Simulação: nenhum paciente foi gravado.</translation>
    </message>
    <message>
      <source>Since childhood</source>
      <translation>Desde a infância</translation>
    </message>
    <message>
      <source>Site not given</source>
      <translation>Local não informado</translation>
    </message>
    <message>
      <source>Site on the body</source>
      <translation>Local no corpo</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamanho</translation>
    </message>
    <message>
      <source>Size in mm</source>
      <translation>Tamanho em mm</translation>
    </message>
    <message>
      <source>Size ×{size}, darkness ×{darkness}.</source>
      <translation>Tamanho ×{size}, escuridão ×{darkness}.</translation>
    </message>
    <message>
      <source>Skin</source>
      <translation>Pele</translation>
    </message>
    <message>
      <source>Skin lesion report</source>
      <translation>Relatório de lesões de pele</translation>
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
      <translation>Recuperação da pele</translation>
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
      <translation>Planta do pé</translation>
    </message>
    <message>
      <source>Some records were damaged. The audit trail lists them; another drive may have them.</source>
      <translation>Alguns registros estavam danificados. A auditoria os lista; outro pendrive pode tê-los.</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Algo deu errado</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Origem</translation>
    </message>
    <message>
      <source>Specificity (95% interval)</source>
      <translation>Especificidade (IC 95%)</translation>
    </message>
    <message>
      <source>Speed, memory, power</source>
      <translation>Velocidade, memória, consumo</translation>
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
      <translation>A verificar: {count}</translation>
    </message>
    <message>
      <source>Spots: {count}.</source>
      <translation>Manchas: {count}.</translation>
    </message>
    <message>
      <source>Spreadsheet</source>
      <translation>Planilha</translation>
    </message>
    <message>
      <source>Squamous cell carcinoma</source>
      <translation>Carcinoma espinocelular</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Começar</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Recomeçar</translation>
    </message>
    <message>
      <source>Start cooling</source>
      <translation>Começar a resfriar</translation>
    </message>
    <message>
      <source>Start its record</source>
      <translation>Criar o registro</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>Iniciando a câmera…</translation>
    </message>
    <message>
      <source>Stop sending</source>
      <translation>Parar de enviar</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>Parando…</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Armazenamento</translation>
    </message>
    <message>
      <source>Suspected diagnosis: {diagnosis}.</source>
      <translation>Hipótese diagnóstica: {diagnosis}.</translation>
    </message>
    <message>
      <source>Swap day and month</source>
      <translation>Trocar dia e mês</translation>
    </message>
    <message>
      <source>Symptoms</source>
      <translation>Sintomas</translation>
    </message>
    <message>
      <source>Take photo</source>
      <translation>Tirar foto</translation>
    </message>
    <message>
      <source>Taken by {name}</source>
      <translation>Tirada por {name}</translation>
    </message>
    <message>
      <source>Takes two minutes</source>
      <translation>Leva dois minutos</translation>
    </message>
    <message>
      <source>Tap a missed spot to add it. Tap a ring to remove it.</source>
      <translation>Toque em uma mancha omitida para adicioná-la. Toque em um anel para removê-lo.</translation>
    </message>
    <message>
      <source>Tap any spot in the photo to enlarge it.</source>
      <translation>Toque em uma mancha da foto para ampliá-la.</translation>
    </message>
    <message>
      <source>Tap at least two points on the photo, and the same on the thermal.</source>
      <translation>Toque em pelo menos dois pontos na foto, e nos mesmos na imagem térmica.</translation>
    </message>
    <message>
      <source>Tap points on the skin, away from the lesion. The lesion may have grown.</source>
      <translation>Toque em pontos da pele, longe da lesão. A lesão pode ter crescido.</translation>
    </message>
    <message>
      <source>Tap the same two or more points in both pictures, in the same order.</source>
      <translation>Toque nos mesmos dois ou mais pontos nas duas imagens, na mesma ordem.</translation>
    </message>
    <message>
      <source>Tap the same {count} or more marks on the skin in both photos, in the same order: freckles, pores or vessels around the lesion.</source>
      <translation>Toque nas mesmas {count} ou mais marcas da pele nas duas fotos, na mesma ordem: sardas, poros ou vasos ao redor da lesão.</translation>
    </message>
    <message>
      <source>Tap two marks of a ruler in the photo. How far apart are they?</source>
      <translation>Toque em duas marcas de uma régua na foto. Qual a distância?</translation>
    </message>
    <message>
      <source>Tap two marks of the ruler, and choose the distance between them.</source>
      <translation>Toque em duas marcas da régua e escolha a distância entre elas.</translation>
    </message>
    <message>
      <source>Tap where the lesion is.</source>
      <translation>Toque onde está a lesão.</translation>
    </message>
    <message>
      <source>Telephone</source>
      <translation>Telefone</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Temperatura</translation>
    </message>
    <message>
      <source>That is not a date. Give the day, the month and a four-digit year.</source>
      <translation>Essa data não é válida. Informe o dia, o mês e um ano de quatro dígitos.</translation>
    </message>
    <message>
      <source>That is right</source>
      <translation>Está certo</translation>
    </message>
    <message>
      <source>That place is outside the photo. Tap on the spot itself.</source>
      <translation>Esse lugar está fora da foto. Toque na própria mancha.</translation>
    </message>
    <message>
      <source>The 7-point checklist score is 3 or more.</source>
      <translation>A pontuação na lista de 7 pontos é 3 ou mais.</translation>
    </message>
    <message>
      <source>The Breslow depth must be above 0 and at most {max_mm} mm.</source>
      <translation>A espessura de Breslow deve ser maior que 0 e de no máximo {max_mm} mm.</translation>
    </message>
    <message>
      <source>The PIN cannot be used now. Enter your password.</source>
      <translation>O PIN não pode ser usado agora. Digite sua senha.</translation>
    </message>
    <message>
      <source>The PIN is wrong. Tries left: {remaining_count}.</source>
      <translation>O PIN está incorreto. Tentativas restantes: {remaining_count}.</translation>
    </message>
    <message>
      <source>The PIN unlocks the screen for 12 hours after you enter your password. It is forgotten when the kiosk is switched off.</source>
      <translation>O PIN desbloqueia a tela por 12 horas depois que você digita sua senha. Ele é esquecido quando o quiosque é desligado.</translation>
    </message>
    <message>
      <source>The Wi-Fi password has no network name.</source>
      <translation>A senha do Wi-Fi está sem o nome da rede.</translation>
    </message>
    <message>
      <source>The Wi-Fi password is still in the settings file. Restart, or delete it.</source>
      <translation>A senha do Wi-Fi continua no arquivo de configurações. Reinicie ou apague-a.</translation>
    </message>
    <message>
      <source>The appointment is before the referral, or more than {max_years} years away. Check its date.</source>
      <translation>A consulta é anterior ao encaminhamento ou faltam mais de {max_years} anos. Confira a data.</translation>
    </message>
    <message>
      <source>The archive cannot be reached. Photos wait until it can.</source>
      <translation>Não foi possível acessar o arquivo de imagens. As fotos ficam na fila.</translation>
    </message>
    <message>
      <source>The archive refused a photo (HTTP {status}). Ask who runs it.</source>
      <translation>O arquivo de imagens recusou uma foto (HTTP {status}). Consulte o responsável.</translation>
    </message>
    <message>
      <source>The archive refused the user name or password. Check them.</source>
      <translation>O arquivo de imagens recusou o usuário ou a senha. Confira-os.</translation>
    </message>
    <message>
      <source>The archive stored nothing (HTTP {status}). Check its address.</source>
      <translation>O arquivo de imagens não guardou nada (HTTP {status}). Confira o endereço.</translation>
    </message>
    <message>
      <source>The archive's certificate is not trusted ({reason}). Check the date and the address.</source>
      <translation>O certificado do arquivo não é confiável ({reason}). Confira a data e o endereço.</translation>
    </message>
    <message>
      <source>The audit trail keeps what it said.</source>
      <translation>A auditoria guarda o que ele dizia.</translation>
    </message>
    <message>
      <source>The backup is on {drive}.</source>
      <translation>O backup está em {drive}.</translation>
    </message>
    <message>
      <source>The backup on this drive has records that this kiosk lacks, so it was left as it is. Use another drive.</source>
      <translation>O backup deste pendrive tem registros que faltam neste quiosque, por isso ficou como está. Use outro pendrive.</translation>
    </message>
    <message>
      <source>The backup was made on {date}. Patients: {patients}. Visits: {visits}.</source>
      <translation>O backup foi feito em {date}. Pacientes: {patients}. Consultas: {visits}.</translation>
    </message>
    <message>
      <source>The biopsy date is before the patient's birth. Check it.</source>
      <translation>A data da biópsia é anterior ao nascimento do paciente. Confira.</translation>
    </message>
    <message>
      <source>The biopsy date is in the future. Check it.</source>
      <translation>A data da biópsia está no futuro. Confira.</translation>
    </message>
    <message>
      <source>The biopsy date is too long ago. Check its year.</source>
      <translation>A data da biópsia é antiga demais. Confira o ano.</translation>
    </message>
    <message>
      <source>The birth date is in the future. Check it.</source>
      <translation>A data de nascimento está no futuro. Confira.</translation>
    </message>
    <message>
      <source>The birth date is too long ago. Check its year.</source>
      <translation>A data de nascimento é antiga demais. Confira o ano.</translation>
    </message>
    <message>
      <source>The board slowed itself down. Check its cooling and its power supply.</source>
      <translation>A placa reduziu a velocidade. Verifique a refrigeração e a fonte de alimentação.</translation>
    </message>
    <message>
      <source>The border is unclear or cut off. Compare it with the line, by eye.</source>
      <translation>A borda está difusa ou cortada. Compare-a visualmente com a linha.</translation>
    </message>
    <message>
      <source>The camera is busy. Unplug it and plug it in again.</source>
      <translation>A câmera está ocupada. Desconecte e conecte de novo.</translation>
    </message>
    <message>
      <source>The camera stopped. Check its cable; it comes back by itself.</source>
      <translation>A câmera parou. Confira o cabo; ela volta sozinha.</translation>
    </message>
    <message>
      <source>The card could not be read or written, and may be failing. Tell a technician.</source>
      <translation>Não foi possível ler ou gravar o cartão; ele pode estar falhando. Avise o técnico.</translation>
    </message>
    <message>
      <source>The card has too little room for this update.</source>
      <translation>O cartão não tem espaço para esta atualização.</translation>
    </message>
    <message>
      <source>The card is full, so this was not saved. Earlier records are safe. Tell an administrator.</source>
      <translation>O cartão está cheio e isto não foi salvo. Os registros anteriores estão seguros. Avise um administrador.</translation>
    </message>
    <message>
      <source>The card is nearly full</source>
      <translation>O cartão está quase cheio</translation>
    </message>
    <message>
      <source>The card is read-only, so this was not saved. Earlier records are safe. The card may be worn out: tell a technician.</source>
      <translation>O cartão é somente leitura e isto não foi salvo. Os registros anteriores estão seguros. Ele pode estar gasto: avise o técnico.</translation>
    </message>
    <message>
      <source>The card may be worn out. Copy the clinic's folder to a new one.</source>
      <translation>O cartão pode estar gasto. Copie a pasta da clínica para um novo.</translation>
    </message>
    <message>
      <source>The certificate is not in PEM format. Ask for a .pem file.</source>
      <translation>O certificado não está no formato PEM. Peça um arquivo .pem.</translation>
    </message>
    <message>
      <source>The certificate will be used once you save.</source>
      <translation>O certificado será usado quando você salvar.</translation>
    </message>
    <message>
      <source>The change in area could not be measured.</source>
      <translation>Não foi possível medir a mudança de área.</translation>
    </message>
    <message>
      <source>The check itself failed: {error_type}</source>
      <translation>A própria verificação falhou: {error_type}</translation>
    </message>
    <message>
      <source>The checklist is not filled in.</source>
      <translation>A lista não foi preenchida.</translation>
    </message>
    <message>
      <source>The chosen display was not found.</source>
      <translation>A tela escolhida não foi encontrada.</translation>
    </message>
    <message>
      <source>The clinic's keys were changed. Lock the screen, and sign in again.</source>
      <translation>As chaves da clínica foram trocadas. Bloqueie a tela e entre de novo.</translation>
    </message>
    <message>
      <source>The clock could not be set. Ask the technician.</source>
      <translation>Não foi possível acertar o relógio. Consulte o técnico.</translation>
    </message>
    <message>
      <source>The clock has not been set since the power came on.</source>
      <translation>O relógio não foi acertado desde que o quiosque foi ligado.</translation>
    </message>
    <message>
      <source>The clock is earlier than the last record.</source>
      <translation>O relógio está antes do último registro.</translation>
    </message>
    <message>
      <source>The clock may be wrong. Confirm the date before saving.</source>
      <translation>O relógio pode estar errado. Confirme a data antes de salvar.</translation>
    </message>
    <message>
      <source>The cooling was too weak. Cool for longer, and record at once.</source>
      <translation>O resfriamento foi fraco demais. Resfrie por mais tempo e grave logo em seguida.</translation>
    </message>
    <message>
      <source>The cooling was uneven. Centre the air on the lesion.</source>
      <translation>O resfriamento foi desigual. Centralize o ar na lesão.</translation>
    </message>
    <message>
      <source>The curves compare lesion and skin that started equally cold.</source>
      <translation>As curvas comparam lesão e pele que começaram igualmente frias.</translation>
    </message>
    <message>
      <source>The date is confirmed. Now save again.</source>
      <translation>Data confirmada. Agora salve de novo.</translation>
    </message>
    <message>
      <source>The date must be confirmed after each start. Fit a DS3231 clock module.</source>
      <translation>A data precisa ser confirmada a cada início. Instale um módulo de relógio DS3231.</translation>
    </message>
    <message>
      <source>The date must lie between the day of the referral and today.</source>
      <translation>A data deve estar entre o dia do encaminhamento e hoje.</translation>
    </message>
    <message>
      <source>The decision and notes stay on the old lesion: discharge it if they do not apply. A referral or a follow-up date is also copied with the photo.</source>
      <translation>A decisão e as notas ficam na lesão anterior: dê alta a ela se não se aplicarem. Um encaminhamento ou uma data de retorno também é copiado com a foto.</translation>
    </message>
    <message>
      <source>The document could not be made. Try again.</source>
      <translation>Não foi possível criar o documento. Tente de novo.</translation>
    </message>
    <message>
      <source>The drive did not store the backup correctly, and may be failing. Use another.</source>
      <translation>O pendrive não gravou o backup corretamente e pode estar com defeito. Use outro.</translation>
    </message>
    <message>
      <source>The drive has no file of this kind: {suffixes}</source>
      <translation>O pendrive não tem arquivos deste tipo: {suffixes}</translation>
    </message>
    <message>
      <source>The drive is full. Free some space on it, or use another.</source>
      <translation>O pendrive está cheio. Libere espaço ou use outro.</translation>
    </message>
    <message>
      <source>The drive is read-only. Unlock it, or use another.</source>
      <translation>O pendrive é somente leitura. Destrave-o ou use outro.</translation>
    </message>
    <message>
      <source>The drive is still in use. Wait a moment, then eject it again.</source>
      <translation>O pendrive ainda está em uso. Aguarde um momento e ejete de novo.</translation>
    </message>
    <message>
      <source>The drive was removed or failed. Plug it in and try again.</source>
      <translation>O pendrive foi retirado ou falhou. Conecte-o e tente de novo.</translation>
    </message>
    <message>
      <source>The file cannot be read: {reason}.</source>
      <translation>Não é possível ler o arquivo: {reason}.</translation>
    </message>
    <message>
      <source>The file has {count} images, and the limit is {limit}. Save the photo by itself.</source>
      <translation>O arquivo tem {count} imagens, e o limite é {limit}. Salve a foto separadamente.</translation>
    </message>
    <message>
      <source>The file holds more than {max_count} images. Save the ones you need separately.</source>
      <translation>O arquivo tem mais de {max_count} imagens. Salve separadamente as que precisar.</translation>
    </message>
    <message>
      <source>The file is empty. Copy it again.</source>
      <translation>O arquivo está vazio. Copie-o de novo.</translation>
    </message>
    <message>
      <source>The file is larger than {max_size_mb} MB. Save a smaller copy.</source>
      <translation>O arquivo tem mais de {max_size_mb} MB. Salve uma cópia menor.</translation>
    </message>
    <message>
      <source>The follow-up date is before the visit. Check it.</source>
      <translation>A data de retorno é anterior à consulta. Confira.</translation>
    </message>
    <message>
      <source>The follow-up date is more than {max_years} years away. Check its year.</source>
      <translation>Faltam mais de {max_years} anos para a data de retorno. Confira o ano.</translation>
    </message>
    <message>
      <source>The framebuffer display cannot be rotated.</source>
      <translation>A tela framebuffer não pode ser girada.</translation>
    </message>
    <message>
      <source>The heat map is yellow where the model saw evidence for cancer.</source>
      <translation>O mapa de calor é amarelo onde o modelo viu indícios de câncer.</translation>
    </message>
    <message>
      <source>The image archive keeps its old copy: tell who runs it.</source>
      <translation>O arquivo de imagens mantém a cópia antiga: avise o responsável.</translation>
    </message>
    <message>
      <source>The installed model was measured on photos that it never trained on; 95% intervals are in brackets. With this clinic's camera and patients it may do worse.</source>
      <translation>O modelo instalado foi medido em fotos com as quais nunca treinou; entre parênteses, os intervalos de 95%. Com a câmera e os pacientes desta clínica, pode se sair pior.</translation>
    </message>
    <message>
      <source>The issuer can have at most {max_length} characters, and no backslash.</source>
      <translation>O emissor pode ter no máximo {max_length} caracteres, sem barra invertida.</translation>
    </message>
    <message>
      <source>The kiosk cannot change the archive. Ask who runs it to correct them there.</source>
      <translation>O quiosque não pode alterar o arquivo. Peça ao responsável que os corrija lá.</translation>
    </message>
    <message>
      <source>The kiosk could not shut down. Everything saved is safe.</source>
      <translation>O quiosque não conseguiu desligar. Tudo o que foi salvo está seguro.</translation>
    </message>
    <message>
      <source>The kiosk said Refer</source>
      <translation>O quiosque indicou Encaminhar</translation>
    </message>
    <message>
      <source>The kiosk was updated to version {version}.</source>
      <translation>O quiosque foi atualizado para a versão {version}.</translation>
    </message>
    <message>
      <source>The kiosk works meanwhile.</source>
      <translation>Enquanto isso, o quiosque funciona.</translation>
    </message>
    <message>
      <source>The kiosk's clock says {time}.</source>
      <translation>O relógio do quiosque marca {time}.</translation>
    </message>
    <message>
      <source>The kiosk's suggestion</source>
      <translation>Sugestão do quiosque</translation>
    </message>
    <message>
      <source>The lesion covers no pixel that stayed in view. Move the camera closer, and keep the patient still.</source>
      <translation>Nenhum pixel da lesão ficou à vista. Aproxime a câmera e mantenha o paciente parado.</translation>
    </message>
    <message>
      <source>The lesion covers too few pixels. Move closer, or use the full-size photo.</source>
      <translation>A lesão ocupa poucos pixels. Aproxime-se ou use a foto em tamanho original.</translation>
    </message>
    <message>
      <source>The lesion covers too few pixels. Move the thermal camera closer.</source>
      <translation>A lesão cobre poucos pixels. Aproxime a câmera térmica.</translation>
    </message>
    <message>
      <source>The lesion dotted in yellow is also referred. Examine it as a new lesion.</source>
      <translation>A lesão pontilhada em amarelo também deve ser encaminhada. Examine-a como nova lesão.</translation>
    </message>
    <message>
      <source>The lesion has bled.</source>
      <translation>A lesão sangrou.</translation>
    </message>
    <message>
      <source>The lesion has changed.</source>
      <translation>A lesão mudou.</translation>
    </message>
    <message>
      <source>The lesion has grown.</source>
      <translation>A lesão cresceu.</translation>
    </message>
    <message>
      <source>The lesion has no outline. Draw one on the photo.</source>
      <translation>A lesão não tem contorno. Desenhe um na foto.</translation>
    </message>
    <message>
      <source>The lesion lies outside the thermal picture. Aim the camera.</source>
      <translation>A lesão está fora da imagem térmica. Aponte a câmera.</translation>
    </message>
    <message>
      <source>The line is the earlier outline. Also look for change in shape and colour.</source>
      <translation>A linha é o contorno anterior. Procure também mudanças de forma e de cor.</translation>
    </message>
    <message>
      <source>The marker was not found in the photo. Align by taps instead.</source>
      <translation>O marcador não foi encontrado na foto. Alinhe tocando em pontos.</translation>
    </message>
    <message>
      <source>The marker was not found in the thermal picture. Align by taps instead.</source>
      <translation>O marcador não foi encontrado na imagem térmica. Alinhe tocando em pontos.</translation>
    </message>
    <message>
      <source>The marks are too close together. Use a longer stretch of the ruler.</source>
      <translation>As marcas estão próximas demais. Use um trecho maior da régua.</translation>
    </message>
    <message>
      <source>The model file {path} is missing or damaged. Install it again.</source>
      <translation>O arquivo de modelo {path} está ausente ou danificado. Instale-o novamente.</translation>
    </message>
    <message>
      <source>The model in {directory} lacks its model.json, or was renamed. Copy it again.</source>
      <translation>O modelo em {directory} está sem o seu model.json, ou foi renomeado. Copie-o novamente.</translation>
    </message>
    <message>
      <source>The model {name} calculates wrongly on this computer.</source>
      <translation>O modelo {name} calcula errado neste computador.</translation>
    </message>
    <message>
      <source>The models could not be measured. Run the health check.</source>
      <translation>Não foi possível medir os modelos. Abra “Estado do quiosque”.</translation>
    </message>
    <message>
      <source>The name is longer than {max_length} characters.</source>
      <translation>O nome tem mais de {max_length} caracteres.</translation>
    </message>
    <message>
      <source>The name or the password is wrong.</source>
      <translation>O nome ou a senha estão incorretos.</translation>
    </message>
    <message>
      <source>The name, password or recovery code is wrong. A backup opens with the passwords and the recovery code of the day it was made.</source>
      <translation>O nome, a senha ou o código de recuperação estão incorretos. Um backup abre com as senhas e o código de recuperação do dia em que foi feito.</translation>
    </message>
    <message>
      <source>The network printer's IP address is enough. Leave it empty for none.</source>
      <translation>Basta o endereço IP da impressora de rede. Deixe vazio se não houver nenhuma.</translation>
    </message>
    <message>
      <source>The outline is not the size of the thermal picture. Align again.</source>
      <translation>O contorno não tem o tamanho da imagem térmica. Alinhe de novo.</translation>
    </message>
    <message>
      <source>The patient declines referral</source>
      <translation>O paciente recusa o encaminhamento</translation>
    </message>
    <message>
      <source>The patient has been told</source>
      <translation>O paciente já foi comunicado</translation>
    </message>
    <message>
      <source>The patient has not been told.</source>
      <translation>O paciente não foi comunicado.</translation>
    </message>
    <message>
      <source>The patient has refused consent to photos.</source>
      <translation>O paciente recusou o consentimento para fotos.</translation>
    </message>
    <message>
      <source>The patient is erased from this kiosk.</source>
      <translation>O paciente foi apagado deste quiosque.</translation>
    </message>
    <message>
      <source>The patient is under 18.</source>
      <translation>O paciente tem menos de 18 anos.</translation>
    </message>
    <message>
      <source>The patient withdrew consent</source>
      <translation>O paciente retirou o consentimento</translation>
    </message>
    <message>
      <source>The patient's movement since aligning is unknown. Align again.</source>
      <translation>Não se sabe quanto o paciente se moveu desde o alinhamento. Alinhe de novo.</translation>
    </message>
    <message>
      <source>The photo could not be read. Is the drive still plugged in?</source>
      <translation>Não foi possível ler a foto. O pendrive ainda está conectado?</translation>
    </message>
    <message>
      <source>The photo is cut off or damaged. Copy it again.</source>
      <translation>A foto está incompleta ou danificada. Copie-a de novo.</translation>
    </message>
    <message>
      <source>The photo is now in the record of {name}.</source>
      <translation>A foto agora está no cadastro de {name}.</translation>
    </message>
    <message>
      <source>The photo is too large: {megapixels} megapixels, and the limit is {limit}. Save it at a smaller size.</source>
      <translation>A foto é grande demais: {megapixels} megapixels, e o limite é {limit}. Salve-a em um tamanho menor.</translation>
    </message>
    <message>
      <source>The photo is too small to map: {width}×{height} pixels. Use one of a megapixel or more.</source>
      <translation>A foto é pequena demais: {width}×{height} pixels. Use uma de um megapixel ou mais.</translation>
    </message>
    <message>
      <source>The photo is withdrawn.</source>
      <translation>A foto foi retirada.</translation>
    </message>
    <message>
      <source>The photos could not be aligned, so their sizes may differ. Align by taps.</source>
      <translation>Não foi possível alinhar as fotos, e a escala pode ser diferente. Alinhe à mão.</translation>
    </message>
    <message>
      <source>The photos do not match, so nothing was compared.</source>
      <translation>As fotos não coincidem, então nada foi comparado.</translation>
    </message>
    <message>
      <source>The picture has no colour. Use a colour photo without a filter.</source>
      <translation>A imagem não tem cor. Use uma foto colorida e sem filtros.</translation>
    </message>
    <message>
      <source>The picture is blank. Check the lens and take it again.</source>
      <translation>A imagem está vazia. Confira a lente e refaça.</translation>
    </message>
    <message>
      <source>The picture is blurred. Hold still, focus and take it again.</source>
      <translation>A imagem está desfocada. Não se mexa, foque e refaça.</translation>
    </message>
    <message>
      <source>The picture is too bright. Lower the light or avoid glare.</source>
      <translation>A imagem está clara demais. Diminua a luz ou evite reflexos.</translation>
    </message>
    <message>
      <source>The picture is too dark. Add light and take it again.</source>
      <translation>A imagem está escura demais. Aumente a luz e refaça.</translation>
    </message>
    <message>
      <source>The picture is too small. Use the camera's full resolution.</source>
      <translation>A imagem é pequena demais. Use a resolução máxima da câmera.</translation>
    </message>
    <message>
      <source>The points are too close together. Spread them around the lesion.</source>
      <translation>Os pontos estão muito próximos. Espalhe-os ao redor da lesão.</translation>
    </message>
    <message>
      <source>The points do not match. Tap the same points, in the same order, on both photos.</source>
      <translation>Os pontos não coincidem. Toque nos mesmos pontos, na mesma ordem, nas duas fotos.</translation>
    </message>
    <message>
      <source>The present code stops working, except on backups that were made before now.</source>
      <translation>O código atual deixa de funcionar, exceto nos backups feitos até agora.</translation>
    </message>
    <message>
      <source>The present password is wrong.</source>
      <translation>A senha atual está incorreta.</translation>
    </message>
    <message>
      <source>The printer cannot be reached. Check that it is on and connected.</source>
      <translation>Sem conexão com a impressora. Confira se ela está ligada e conectada.</translation>
    </message>
    <message>
      <source>The printer is busy. Try again in a moment.</source>
      <translation>A impressora está ocupada. Tente de novo em instantes.</translation>
    </message>
    <message>
      <source>The printer refused the job (code {status}). Check it and its address.</source>
      <translation>A impressora recusou o trabalho (código {status}). Confira-a e o endereço dela.</translation>
    </message>
    <message>
      <source>The record, its photos and its rows in the spreadsheet are erased for good.</source>
      <translation>O cadastro, as fotos e as linhas na planilha são apagados para sempre.</translation>
    </message>
    <message>
      <source>The recording ended early. Record the full 90 seconds.</source>
      <translation>A gravação terminou antes do tempo. Grave os 90 segundos completos.</translation>
    </message>
    <message>
      <source>The recording is empty. Record it again.</source>
      <translation>A gravação está vazia. Grave de novo.</translation>
    </message>
    <message>
      <source>The records are damaged, and have been left as they are. Restore the latest backup.</source>
      <translation>Os registros estão danificados e ficaram como estão. Restaure o último backup.</translation>
    </message>
    <message>
      <source>The records cannot be opened</source>
      <translation>Não é possível abrir os registros</translation>
    </message>
    <message>
      <source>The records could not be upgraded for this release, and are unchanged. Go back to the earlier release.</source>
      <translation>Os registros não puderam ser atualizados para esta versão e estão intactos. Volte à versão anterior.</translation>
    </message>
    <message>
      <source>The records keep their consent unless you apply the differences.</source>
      <translation>Os prontuários mantêm o consentimento se você não aplicar as diferenças.</translation>
    </message>
    <message>
      <source>The recovery code is from before the update, and must be replaced with this change. Have a pen ready.</source>
      <translation>O código de recuperação é anterior à atualização e precisa ser trocado com esta alteração. Tenha uma caneta à mão.</translation>
    </message>
    <message>
      <source>The referral is marked as sent.</source>
      <translation>O encaminhamento consta como enviado.</translation>
    </message>
    <message>
      <source>The referral is saved</source>
      <translation>O encaminhamento está salvo</translation>
    </message>
    <message>
      <source>The referral leans toward caution, so it can say Refer although the likeliest class is not a cancer.</source>
      <translation>O encaminhamento tende à cautela: pode indicar Encaminhar mesmo que a classe mais provável não seja câncer.</translation>
    </message>
    <message>
      <source>The risk score ranks photos, and is not a chance of cancer. A photo is referred from the line on the scale upward, and has high priority in the dark red part.</source>
      <translation>A pontuação de risco ordena as fotos e não é uma probabilidade de câncer. Encaminha-se a partir da linha da escala, com prioridade alta na parte vermelho-escura.</translation>
    </message>
    <message>
      <source>The same in both photos</source>
      <translation>Igual nas duas fotos</translation>
    </message>
    <message>
      <source>The scale must be above zero. Measure it again.</source>
      <translation>A escala deve ser maior que zero. Meça de novo.</translation>
    </message>
    <message>
      <source>The settings file cannot be read. Make it again.</source>
      <translation>Não é possível ler o arquivo de configuração. Crie-o de novo.</translation>
    </message>
    <message>
      <source>The settings file has no mistakes.</source>
      <translation>O arquivo de configuração não tem erros.</translation>
    </message>
    <message>
      <source>The settings file must be a short, plain text. Save it again as UTF-8.</source>
      <translation>O arquivo de configuração deve ser um texto simples e curto. Salve-o de novo como UTF-8.</translation>
    </message>
    <message>
      <source>The site is a nail, palm, sole or mucosa.</source>
      <translation>O local é uma unha, uma palma, uma planta do pé ou uma mucosa.</translation>
    </message>
    <message>
      <source>The size must be above 0 and at most {max_mm} mm.</source>
      <translation>O tamanho deve ser maior que 0 e de no máximo {max_mm} mm.</translation>
    </message>
    <message>
      <source>The skin type is V or VI.</source>
      <translation>O fototipo é V ou VI.</translation>
    </message>
    <message>
      <source>The skin type is one of I to VI.</source>
      <translation>O fototipo vai de I a VI.</translation>
    </message>
    <message>
      <source>The sliders are off the settings that this accuracy was measured with.</source>
      <translation>Os controles não estão nos valores com que esta acurácia foi medida.</translation>
    </message>
    <message>
      <source>The specialist's result has arrived</source>
      <translation>O resultado do especialista chegou</translation>
    </message>
    <message>
      <source>The spreadsheet is not encrypted: whoever has the drive can read it.</source>
      <translation>A planilha não é criptografada: quem tiver o pendrive pode lê-la.</translation>
    </message>
    <message>
      <source>The spreadsheet's drive is not plugged in. It catches up when it is back.</source>
      <translation>O pendrive da planilha não está conectado. Ela se atualiza quando ele voltar.</translation>
    </message>
    <message>
      <source>The spreadsheets were removed from the kiosk's own card. Choose a USB drive.</source>
      <translation>As planilhas foram removidas do cartão do quiosque. Escolha um pendrive.</translation>
    </message>
    <message>
      <source>The stored recovery code is damaged, so no backup was made. An administrator must make a new code.</source>
      <translation>O código de recuperação guardado está danificado e o backup não foi feito. Um administrador deve criar um novo código.</translation>
    </message>
    <message>
      <source>The taps are too close together. Tap points around the lesion.</source>
      <translation>Os pontos estão próximos demais. Toque em pontos ao redor da lesão.</translation>
    </message>
    <message>
      <source>The taps do not match. Tap the same points in the same order.</source>
      <translation>Os pontos não coincidem. Toque nos mesmos pontos na mesma ordem.</translation>
    </message>
    <message>
      <source>The thermal camera is ready.</source>
      <translation>A câmera térmica está pronta.</translation>
    </message>
    <message>
      <source>The thermal camera sends a picture that holds no temperatures. Use a radiometric camera, with radiometry turned on.</source>
      <translation>A câmera térmica envia uma imagem sem temperaturas. Use uma câmera radiométrica, com a radiometria ativada.</translation>
    </message>
    <message>
      <source>The thermal camera stopped sending pictures. Plug it in again.</source>
      <translation>A câmera térmica parou de enviar imagens. Conecte-a de novo.</translation>
    </message>
    <message>
      <source>The token address gave no token (HTTP {status}). Check the settings.</source>
      <translation>O endereço do token não retornou nenhum (HTTP {status}). Confira as configurações.</translation>
    </message>
    <message>
      <source>The two PINs differ. Enter them again.</source>
      <translation>Os dois PINs são diferentes. Digite-os de novo.</translation>
    </message>
    <message>
      <source>The two passwords differ. Type them again.</source>
      <translation>As duas senhas são diferentes. Digite-as de novo.</translation>
    </message>
    <message>
      <source>The two records are now one.</source>
      <translation>Os dois cadastros agora são um só.</translation>
    </message>
    <message>
      <source>The update could not be installed on this system.</source>
      <translation>Não foi possível instalar a atualização neste sistema.</translation>
    </message>
    <message>
      <source>The update could not upgrade the records, and was undone.</source>
      <translation>A atualização não conseguiu converter os registros e foi desfeita.</translation>
    </message>
    <message>
      <source>The update did not start, and was undone.</source>
      <translation>A atualização não iniciou e foi desfeita.</translation>
    </message>
    <message>
      <source>The update did not work, and was undone.</source>
      <translation>A atualização não funcionou e foi desfeita.</translation>
    </message>
    <message>
      <source>The update failed, and nothing changed. Check the drive, and try again.</source>
      <translation>A atualização falhou e nada mudou. Verifique o pendrive e tente de novo.</translation>
    </message>
    <message>
      <source>The update was interrupted, and nothing changed. Start it again.</source>
      <translation>A atualização foi interrompida e nada mudou. Inicie-a de novo.</translation>
    </message>
    <message>
      <source>The update's models failed their check.</source>
      <translation>Os modelos da atualização não passaram na verificação.</translation>
    </message>
    <message>
      <source>The urgent limit must lie between the limit for sending and the routine limit.</source>
      <translation>O prazo urgente deve estar entre o de envio e o de rotina.</translation>
    </message>
    <message>
      <source>The voltage has been steady since power-up.</source>
      <translation>A tensão está estável desde que foi ligado.</translation>
    </message>
    <message>
      <source>The voltage has been too low since power-up.</source>
      <translation>A tensão ficou baixa demais desde que foi ligado.</translation>
    </message>
    <message>
      <source>The voltage is too low.</source>
      <translation>A tensão está baixa demais.</translation>
    </message>
    <message>
      <source>The wide photo is saved.</source>
      <translation>A foto ampla está salva.</translation>
    </message>
    <message>
      <source>There are no patients yet.</source>
      <translation>Ainda não há pacientes.</translation>
    </message>
    <message>
      <source>There are no photos on this drive.</source>
      <translation>Não há fotos neste pendrive.</translation>
    </message>
    <message>
      <source>There is no DermaKiosk backup in this folder. Choose the backup drive.</source>
      <translation>Não há backup do DermaKiosk nesta pasta. Escolha o pendrive de backup.</translation>
    </message>
    <message>
      <source>There is no backup yet.</source>
      <translation>Ainda não há backup.</translation>
    </message>
    <message>
      <source>There is no photo to save. Take one first.</source>
      <translation>Não há foto para salvar. Tire uma primeiro.</translation>
    </message>
    <message>
      <source>There is not enough memory for this photo. Save it at a smaller size.</source>
      <translation>Não há memória suficiente para esta foto. Salve-a em um tamanho menor.</translation>
    </message>
    <message>
      <source>Thermal camera</source>
      <translation>Câmera térmica</translation>
    </message>
    <message>
      <source>Thermal recordings: {count}.</source>
      <translation>Gravações térmicas: {count}.</translation>
    </message>
    <message>
      <source>Thermal result</source>
      <translation>Resultado térmico</translation>
    </message>
    <message>
      <source>Thermal test</source>
      <translation>Teste térmico</translation>
    </message>
    <message>
      <source>Thermography</source>
      <translation>Termografia</translation>
    </message>
    <message>
      <source>These are scores, not chances.</source>
      <translation>São pontuações, não probabilidades.</translation>
    </message>
    <message>
      <source>These models are whole, but have no reference outputs: {names}</source>
      <translation>Estes modelos estão íntegros, mas não têm resultados de referência: {names}</translation>
    </message>
    <message>
      <source>These records changed after their photos were sent.</source>
      <translation>Estes registros mudaram depois do envio das fotos.</translation>
    </message>
    <message>
      <source>These records were saved by a newer DermaKiosk. Update this one to open them.</source>
      <translation>Estes registros foram salvos por um DermaKiosk mais novo. Atualize este para abri-los.</translation>
    </message>
    <message>
      <source>These thermal findings are from a newer version. Update.</source>
      <translation>Estes resultados térmicos são de uma versão mais recente. Atualize.</translation>
    </message>
    <message>
      <source>They can no longer sign in. All that they saved stays.</source>
      <translation>A pessoa não poderá mais entrar. Tudo o que ela salvou permanece.</translation>
    </message>
    <message>
      <source>Thigh</source>
      <translation>Coxa</translation>
    </message>
    <message>
      <source>This DICOM file contains no image.</source>
      <translation>Este arquivo DICOM não contém nenhuma imagem.</translation>
    </message>
    <message>
      <source>This DICOM image cannot be decoded from {syntax}. Export it as a JPEG.</source>
      <translation>Esta imagem DICOM não pode ser decodificada de {syntax}. Exporte-a como JPEG.</translation>
    </message>
    <message>
      <source>This PIN is too easy to guess. Choose another.</source>
      <translation>Este PIN é fácil demais de adivinhar. Escolha outro.</translation>
    </message>
    <message>
      <source>This account's password does not open this backup. Use another account, or the recovery code.</source>
      <translation>A senha desta conta não abre este backup. Use outra conta ou o código de recuperação.</translation>
    </message>
    <message>
      <source>This backup is damaged or incomplete. Use another.</source>
      <translation>Este backup está danificado ou incompleto. Use outro.</translation>
    </message>
    <message>
      <source>This backup is of another kiosk. Choose this one's backup drive.</source>
      <translation>Este backup é de outro quiosque. Escolha o pendrive de backup deste.</translation>
    </message>
    <message>
      <source>This card's system is older than the program. It lacks Wi-Fi, fonts for some names, and fixes to network names and time.</source>
      <translation>O sistema deste cartão é mais antigo que o programa. Faltam o Wi-Fi, as fontes de alguns nomes e correções dos nomes e da hora de rede.</translation>
    </message>
    <message>
      <source>This does not look like a close-up of skin. Fill the frame with the lesion.</source>
      <translation>Não parece uma foto de perto da pele. Preencha o quadro com a lesão.</translation>
    </message>
    <message>
      <source>This does not mean that you have cancer, but it is important that you go.</source>
      <translation>Isso não significa que você tem câncer, mas é importante comparecer.</translation>
    </message>
    <message>
      <source>This drive has backups of several kiosks. Choose one's own folder.</source>
      <translation>Este pendrive tem backups de vários quiosques. Escolha a pasta de um deles.</translation>
    </message>
    <message>
      <source>This file is damaged, or was not signed with this kiosk's key.</source>
      <translation>Este arquivo está danificado ou não foi assinado com a chave deste quiosque.</translation>
    </message>
    <message>
      <source>This folder already holds a clinic's records. Sign in instead.</source>
      <translation>Esta pasta já tem os registros de uma clínica. Entre com sua conta.</translation>
    </message>
    <message>
      <source>This folder does not exist. Plug the drive in.</source>
      <translation>Esta pasta não existe. Conecte o pendrive.</translation>
    </message>
    <message>
      <source>This is a simulation, which runs faster than a real test.</source>
      <translation>Isto é uma simulação, mais rápida que um teste real.</translation>
    </message>
    <message>
      <source>This is a wide photo. Map its spots, or take a close-up of one lesion.</source>
      <translation>Esta é uma foto ampla. Mapeie as manchas ou tire uma foto de perto de uma lesão.</translation>
    </message>
    <message>
      <source>This is before the last record. Set the date and time.</source>
      <translation>É anterior ao último registro. Ajuste a data e a hora.</translation>
    </message>
    <message>
      <source>This is not a JPEG, PNG, WebP, BMP, TIFF, HEIC, AVIF or DICOM photo, or its start is damaged.</source>
      <translation>Não é uma foto JPEG, PNG, WebP, BMP, TIFF, HEIC, AVIF ou DICOM, ou o início está danificado.</translation>
    </message>
    <message>
      <source>This is not the clinic's recovery code. Check each character.</source>
      <translation>Este não é o código de recuperação da clínica. Confira cada caractere.</translation>
    </message>
    <message>
      <source>This is not the printer that was set up, so nothing was sent. Tell an administrator.</source>
      <translation>Esta não é a impressora configurada, então nada foi enviado. Avise um administrador.</translation>
    </message>
    <message>
      <source>This kiosk already has records, and they were left as they are. Restore onto a new card, or into an empty folder.</source>
      <translation>Este quiosque já tem registros, que ficaram como estão. Restaure em um cartão novo ou em uma pasta vazia.</translation>
    </message>
    <message>
      <source>This kiosk already has records. If they are damaged, sign in and check the records, then restore again.</source>
      <translation>Este quiosque já tem registros. Se estiverem danificados, entre, verifique os registros e restaure de novo.</translation>
    </message>
    <message>
      <source>This kiosk was installed without a signing key, so it takes no updates.</source>
      <translation>Este quiosque foi instalado sem chave de assinatura, então não aceita atualizações.</translation>
    </message>
    <message>
      <source>This lesion belongs to another patient. Choose the lesion again.</source>
      <translation>Esta lesão é de outro paciente. Escolha a lesão de novo.</translation>
    </message>
    <message>
      <source>This lesion has an open referral.</source>
      <translation>Esta lesão tem um encaminhamento em aberto.</translation>
    </message>
    <message>
      <source>This patient has refused photos.</source>
      <translation>Este paciente recusou as fotos.</translation>
    </message>
    <message>
      <source>This patient has refused photos. Change the consent in their record first.</source>
      <translation>Este paciente recusou fotos. Mude antes o consentimento no cadastro.</translation>
    </message>
    <message>
      <source>This patient has refused photos. If that has changed, correct the record first.</source>
      <translation>Este paciente recusou fotos. Se isso mudou, corrija antes o cadastro.</translation>
    </message>
    <message>
      <source>This patient may be registered already.</source>
      <translation>Este paciente pode já estar cadastrado.</translation>
    </message>
    <message>
      <source>This patient's</source>
      <translation>Deste paciente</translation>
    </message>
    <message>
      <source>This photo</source>
      <translation>Esta foto</translation>
    </message>
    <message>
      <source>This photo is already saved for another patient. Check that it is the right one.</source>
      <translation>Esta foto já está salva para outro paciente. Confira se é a correta.</translation>
    </message>
    <message>
      <source>This photo is saved for another patient.</source>
      <translation>Esta foto está salva para outro paciente.</translation>
    </message>
    <message>
      <source>This photo was withdrawn.</source>
      <translation>Esta foto foi retirada.</translation>
    </message>
    <message>
      <source>This picture could not be read.</source>
      <translation>Não foi possível ler esta imagem.</translation>
    </message>
    <message>
      <source>This printer takes neither PDF nor IPP Everywhere. Choose another.</source>
      <translation>Esta impressora não aceita PDF nem IPP Everywhere. Escolha outra.</translation>
    </message>
    <message>
      <source>This record no longer exists. It may have been merged or erased.</source>
      <translation>Este cadastro não existe mais. Pode ter sido unido a outro ou apagado.</translation>
    </message>
    <message>
      <source>This referral already has an outcome, or was cancelled.</source>
      <translation>Este encaminhamento já tem desfecho ou foi cancelado.</translation>
    </message>
    <message>
      <source>This result is for the lesion with the solid outline only.</source>
      <translation>Este resultado é só da lesão com contorno contínuo.</translation>
    </message>
    <message>
      <source>This text is too long. Shorten it.</source>
      <translation>Este texto é longo demais. Encurte-o.</translation>
    </message>
    <message>
      <source>This thermal camera's frames are in a layout that is not known. Use a PureThermal with a Lepton, an InfiRay P2 Pro or a Topdon TC001.</source>
      <translation>Esta câmera térmica usa um formato desconhecido. Use uma PureThermal com Lepton, uma InfiRay P2 Pro ou uma Topdon TC001.</translation>
    </message>
    <message>
      <source>This update is for another kind of computer.</source>
      <translation>Esta atualização é para outro tipo de computador.</translation>
    </message>
    <message>
      <source>This version is already installed.</source>
      <translation>Esta versão já está instalada.</translation>
    </message>
    <message>
      <source>This version is older than the one installed.</source>
      <translation>Esta versão é anterior à instalada.</translation>
    </message>
    <message>
      <source>This version is too old to open the clinic's records.</source>
      <translation>Esta versão é antiga demais para abrir os registros da clínica.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Limiar</translation>
    </message>
    <message>
      <source>Threshold {score}</source>
      <translation>Limiar {score}</translation>
    </message>
    <message>
      <source>To get them, back up, flash a new card, and restore.</source>
      <translation>Para obtê-los, faça um backup, grave um cartão novo e restaure.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>A revisar</translation>
    </message>
    <message>
      <source>To send</source>
      <translation>A enviar</translation>
    </message>
    <message>
      <source>Too dark: add light.</source>
      <translation>Escuro demais: aumente a luz.</translation>
    </message>
    <message>
      <source>Too few pixels of lesion and skin started equally cold. Cool evenly.</source>
      <translation>Poucos pixels de lesão e pele começaram igualmente frios. Resfrie por igual.</translation>
    </message>
    <message>
      <source>Too little of the recording is usable. Repeat the test.</source>
      <translation>Muito pouco da gravação é aproveitável. Repita o teste.</translation>
    </message>
    <message>
      <source>Too many wrong passwords. Try again in {delay_s} s.</source>
      <translation>Muitas senhas incorretas. Tente de novo em {delay_s} s.</translation>
    </message>
    <message>
      <source>Trust no result. Back up, and flash a new card.</source>
      <translation>Não confie em nenhum resultado. Faça um backup e grave um cartão novo.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Carta (EUA)</translation>
    </message>
    <message>
      <source>USB drives</source>
      <translation>Pendrives</translation>
    </message>
    <message>
      <source>Under 1 month</source>
      <translation>Menos de 1 mês</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Unlock with a PIN</source>
      <translation>Desbloquear com PIN</translation>
    </message>
    <message>
      <source>Untested</source>
      <translation>Não validado</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Atualizar</translation>
    </message>
    <message>
      <source>Updated</source>
      <translation>Atualizado</translation>
    </message>
    <message>
      <source>Updating. This takes some minutes; leave the power and the drive in…</source>
      <translation>Atualizando. Leva alguns minutos; não tire a energia nem o pendrive…</translation>
    </message>
    <message>
      <source>Upper arm</source>
      <translation>Braço</translation>
    </message>
    <message>
      <source>Urgent</source>
      <translation>Urgente</translation>
    </message>
    <message>
      <source>Urgent referral</source>
      <translation>Encaminhamento urgente</translation>
    </message>
    <message>
      <source>Urgent, and not seen</source>
      <translation>Urgente, sem atendimento</translation>
    </message>
    <message>
      <source>Use a display of 800×480 or more.</source>
      <translation>Use uma tela de 800×480 ou mais.</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Usar</translation>
    </message>
    <message>
      <source>Use my password</source>
      <translation>Usar minha senha</translation>
    </message>
    <message>
      <source>Use the official 5.1 V, 3 A supply, and a powered hub for cameras and drives.</source>
      <translation>Use a fonte oficial de 5,1 V e 3 A, e um hub com alimentação para câmeras e pendrives.</translation>
    </message>
    <message>
      <source>Use the recovery code</source>
      <translation>Usar o código de recuperação</translation>
    </message>
    <message>
      <source>Use this scale</source>
      <translation>Usar esta escala</translation>
    </message>
    <message>
      <source>Used the recovery code</source>
      <translation>Uso do código de recuperação</translation>
    </message>
    <message>
      <source>User name</source>
      <translation>Usuário</translation>
    </message>
    <message>
      <source>Usual recipient of referrals</source>
      <translation>Destinatário habitual dos encaminhamentos</translation>
    </message>
    <message>
      <source>Vascular lesion</source>
      <translation>Lesão vascular</translation>
    </message>
    <message>
      <source>Viewed</source>
      <translation>Visualização</translation>
    </message>
    <message>
      <source>Visits: {visits}. Photos and recordings: {photos}.</source>
      <translation>Consultas: {visits}. Fotos e gravações: {photos}.</translation>
    </message>
    <message>
      <source>Wait until the screen goes dark before you unplug the kiosk.</source>
      <translation>Espere a tela apagar antes de tirar o quiosque da tomada.</translation>
    </message>
    <message>
      <source>Waited</source>
      <translation>Espera total</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Em espera</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Avisos</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Observar</translation>
    </message>
    <message>
      <source>We are referring you to a skin specialist</source>
      <translation>Estamos encaminhando você a um especialista em pele</translation>
    </message>
    <message>
      <source>We are referring you urgently to a skin specialist</source>
      <translation>Estamos encaminhando você com urgência a um especialista em pele</translation>
    </message>
    <message>
      <source>We want to see you again</source>
      <translation>Queremos ver você de novo</translation>
    </message>
    <message>
      <source>Weekly, to a USB drive</source>
      <translation>Toda semana, em um pendrive</translation>
    </message>
    <message>
      <source>Weighted 7-point checklist: {score}</source>
      <translation>Lista ponderada de 7 pontos: {score}</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>Boas-vindas</translation>
    </message>
    <message>
      <source>What is not saved will be lost.</source>
      <translation>O que não foi salvo será perdido.</translation>
    </message>
    <message>
      <source>When nobody is here</source>
      <translation>Quando não há ninguém</translation>
    </message>
    <message>
      <source>Where visits are copied</source>
      <translation>Para onde vão as consultas</translation>
    </message>
    <message>
      <source>Which area will the wide photo show?</source>
      <translation>Que área a foto ampla vai mostrar?</translation>
    </message>
    <message>
      <source>Which backup?</source>
      <translation>Qual backup?</translation>
    </message>
    <message>
      <source>Which lesion does the photo show?</source>
      <translation>Qual lesão a foto mostra?</translation>
    </message>
    <message>
      <source>Which lesion is it?</source>
      <translation>Qual é a lesão?</translation>
    </message>
    <message>
      <source>Who are you?</source>
      <translation>Quem é você?</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>Quem fez o quê, e quando</translation>
    </message>
    <message>
      <source>Whom did you contact, and what did they say?</source>
      <translation>Com quem você falou e o que disseram?</translation>
    </message>
    <message>
      <source>Whose photo is it?</source>
      <translation>De quem é a foto?</translation>
    </message>
    <message>
      <source>Why discharge it?</source>
      <translation>Por que dar alta?</translation>
    </message>
    <message>
      <source>Why dismiss it?</source>
      <translation>Por que dispensar?</translation>
    </message>
    <message>
      <source>Why is it cancelled?</source>
      <translation>Por que foi cancelado?</translation>
    </message>
    <message>
      <source>Why withdraw this photo?</source>
      <translation>Por que retirar esta foto?</translation>
    </message>
    <message>
      <source>Wi-Fi</source>
      <translation>Wi-Fi</translation>
    </message>
    <message>
      <source>Wi-Fi needs a card flashed from the current image. Until then, delete its settings.</source>
      <translation>O Wi-Fi precisa de um cartão gravado com a imagem atual. Até lá, apague as suas configurações.</translation>
    </message>
    <message>
      <source>Wide photo</source>
      <translation>Foto ampla</translation>
    </message>
    <message>
      <source>With a reason</source>
      <translation>Com um motivo</translation>
    </message>
    <message>
      <source>With a ruler in the photo</source>
      <translation>Com uma régua na foto</translation>
    </message>
    <message>
      <source>With every photo, for good</source>
      <translation>Com todas as fotos, para sempre</translation>
    </message>
    <message>
      <source>With or without a biopsy</source>
      <translation>Com ou sem biópsia</translation>
    </message>
    <message>
      <source>With the earlier photo</source>
      <translation>Com a foto anterior</translation>
    </message>
    <message>
      <source>With this change, the photo no longer says Refer. If the outlined lesion was another one, examine that one too.</source>
      <translation>Com esta mudança, a foto deixa de indicar Encaminhar. Se a lesão contornada era outra, examine-a também.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Withdraw the photo</source>
      <translation>Retirar a foto</translation>
    </message>
    <message>
      <source>Withdrawn photos: {count}.</source>
      <translation>Fotos retiradas: {count}.</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>Processando…</translation>
    </message>
    <message>
      <source>Worklist</source>
      <translation>Pendências</translation>
    </message>
    <message>
      <source>Write a setting, an equals sign and a value.</source>
      <translation>Escreva uma configuração, um sinal de igual e um valor.</translation>
    </message>
    <message>
      <source>Write this code down, and lock it away from the kiosk. It is shown only once.</source>
      <translation>Anote este código e guarde-o trancado, longe do quiosque. Ele só aparece uma vez.</translation>
    </message>
    <message>
      <source>Writing. Leave the drive in…</source>
      <translation>Gravando. Não retire o pendrive…</translation>
    </message>
    <message>
      <source>Wrong lesion, or none outlined? Tap the right one.</source>
      <translation>Lesão errada ou sem contorno? Toque na correta.</translation>
    </message>
    <message>
      <source>Wrong patient or lesion?</source>
      <translation>Paciente ou lesão errada?</translation>
    </message>
    <message>
      <source>Wrong patient?</source>
      <translation>Paciente errado?</translation>
    </message>
    <message>
      <source>Wrong photo? Discard it</source>
      <translation>Foto errada? Descarte-a</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Ano</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>Ano primeiro</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sim</translation>
    </message>
    <message>
      <source>You are signed out. Sign in again.</source>
      <translation>Sua sessão foi encerrada. Entre de novo.</translation>
    </message>
    <message>
      <source>You can now remove {drive}.</source>
      <translation>Já pode retirar {drive}.</translation>
    </message>
    <message>
      <source>You can still save this photo and refer.</source>
      <translation>Você ainda pode salvar esta foto e encaminhar.</translation>
    </message>
    <message>
      <source>Your appointment is on {date}.</source>
      <translation>Sua consulta é em {date}.</translation>
    </message>
    <message>
      <source>Your decision</source>
      <translation>Sua decisão</translation>
    </message>
    <message>
      <source>Your diagnosis</source>
      <translation>Seu diagnóstico</translation>
    </message>
    <message>
      <source>Your findings</source>
      <translation>Seus achados</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Seu nome</translation>
    </message>
    <message>
      <source>Your name (not needed with the recovery code)</source>
      <translation>Seu nome (desnecessário com o código de recuperação)</translation>
    </message>
    <message>
      <source>Your next check is due. Please book it with us.</source>
      <translation>Já é hora do próximo exame. Agende conosco.</translation>
    </message>
    <message>
      <source>Your password is right, but this once a colleague must sign in first. Then lock the screen, and try again.</source>
      <translation>Sua senha está correta, mas desta vez um colega deve entrar primeiro. Depois bloqueie a tela e tente de novo.</translation>
    </message>
    <message>
      <source>Your skin check</source>
      <translation>Seu exame de pele</translation>
    </message>
    <message>
      <source>Zoom in first.</source>
      <translation>Amplie primeiro.</translation>
    </message>
    <message>
      <source>birth date unknown</source>
      <translation>nascimento desconhecido</translation>
    </message>
    <message>
      <source>black</source>
      <translation>preto</translation>
    </message>
    <message>
      <source>bleeds, oozes or forms a crust</source>
      <translation>sangrar, soltar líquido ou formar crosta</translation>
    </message>
    <message>
      <source>blue-grey</source>
      <translation>cinza-azulado</translation>
    </message>
    <message>
      <source>dark brown</source>
      <translation>marrom-escuro</translation>
    </message>
    <message>
      <source>due {date}</source>
      <translation>para {date}</translation>
    </message>
    <message>
      <source>follow-up {date}</source>
      <translation>retorno em {date}</translation>
    </message>
    <message>
      <source>grows, or changes its shape or colour</source>
      <translation>crescer ou mudar de forma ou de cor</translation>
    </message>
    <message>
      <source>has not healed after four weeks</source>
      <translation>não cicatrizar em quatro semanas</translation>
    </message>
    <message>
      <source>is new, and looks different from your other spots</source>
      <translation>for nova e diferente das suas outras manchas</translation>
    </message>
    <message>
      <source>left side</source>
      <translation>lado esquerdo</translation>
    </message>
    <message>
      <source>light brown</source>
      <translation>marrom-claro</translation>
    </message>
    <message>
      <source>not measured</source>
      <translation>não medido</translation>
    </message>
    <message>
      <source>red</source>
      <translation>vermelho</translation>
    </message>
    <message>
      <source>right side</source>
      <translation>lado direito</translation>
    </message>
    <message>
      <source>starts to itch or hurt</source>
      <translation>começar a coçar ou a doer</translation>
    </message>
    <message>
      <source>today</source>
      <translation>hoje</translation>
    </message>
    <message>
      <source>white</source>
      <translation>branco</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} dias</translation>
    </message>
    <message>
      <source>{directory} holds no records. Set them up, or restore a backup.</source>
      <translation>{directory} não contém registros. Crie-os ou restaure um backup.</translation>
    </message>
    <message>
      <source>{file_name} has a header but no patients.</source>
      <translation>{file_name} tem cabeçalho, mas nenhum paciente.</translation>
    </message>
    <message>
      <source>{file_name} has no column named {columns}. Check its header row.</source>
      <translation>{file_name} não tem uma coluna chamada {columns}. Verifique o cabeçalho.</translation>
    </message>
    <message>
      <source>{file_name} has the same column twice: {headers}. Rename one.</source>
      <translation>{file_name} tem a mesma coluna duas vezes: {headers}. Renomeie uma.</translation>
    </message>
    <message>
      <source>{file_name} holds more than {max_size_mb} MB. Split it.</source>
      <translation>{file_name} contém mais de {max_size_mb} MB. Divida-o.</translation>
    </message>
    <message>
      <source>{file_name} is an old .xls or has a password. Save it as plain .xlsx.</source>
      <translation>{file_name} é um .xls antigo ou tem senha. Salve-o como .xlsx sem senha.</translation>
    </message>
    <message>
      <source>{file_name} is damaged or is not an .xlsx. Save it again.</source>
      <translation>{file_name} está danificado ou não é um .xlsx. Salve-o de novo.</translation>
    </message>
    <message>
      <source>{file_name} is empty.</source>
      <translation>{file_name} está vazio.</translation>
    </message>
    <message>
      <source>{file_name} is not read. Rename it to {expected_name}.</source>
      <translation>{file_name} não é lido. Renomeie-o para {expected_name}.</translation>
    </message>
    <message>
      <source>{file_name} is not {encoding} text. Choose another under Encoding.</source>
      <translation>{file_name} não é texto {encoding}. Escolha outra codificação.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: M could mean masculino or mujer. Choose under Meaning of M.</source>
      <translation>{file_name}, linha {row_number}: M pode ser masculino ou mulher. Escolha em Significado de M.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: a quote is misplaced or left open.</source>
      <translation>{file_name}, linha {row_number}: há aspas fora do lugar ou sem fechar.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: a spreadsheet converted only some dates, so {day} may have been {swapped_day}. Choose under Converted dates.</source>
      <translation>{file_name}, linha {row_number}: uma planilha converteu só algumas datas, e {day} pode ter sido {swapped_day}. Escolha em Datas convertidas.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: a spreadsheet has rounded a number to {value}. Format that column as text.</source>
      <translation>{file_name}, linha {row_number}: uma planilha arredondou um número para {value}. Formate essa coluna como texto.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: it has more cells than the header. Put quotes around text that holds a separator.</source>
      <translation>{file_name}, linha {row_number}: tem mais células que o cabeçalho. Ponha entre aspas o texto que contém um separador.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: it is the same patient as row {other_row}, but differs in {columns}. Give each person a record number, or delete one row.</source>
      <translation>{file_name}, linha {row_number}: é o mesmo paciente da linha {other_row}, mas difere em {columns}. Dê um número de prontuário a cada pessoa ou apague uma linha.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: record number {value} belongs to another patient in the kiosk.</source>
      <translation>{file_name}, linha {row_number}: o prontuário {value} pertence a outro paciente do quiosque.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: record number {value} is also in row {other_row}, with another name or birth date.</source>
      <translation>{file_name}, linha {row_number}: o prontuário {value} também está na linha {other_row}, com outro nome ou outra data de nascimento.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: the order of day and month in {value} does not fit the other rows, or the chosen order.</source>
      <translation>{file_name}, linha {row_number}: a ordem de dia e mês em {value} não combina com as outras linhas ou com a ordem escolhida.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: this looks like a total and not a patient. Delete the row.</source>
      <translation>{file_name}, linha {row_number}: parece um total, e não um paciente. Apague a linha.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {cause}</source>
      <translation>{file_name}, linha {row_number}: {cause}</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} could be a local midnight written in UTC, which is a day early. Choose under Dates in UTC.</source>
      <translation>{file_name}, linha {row_number}: {value} pode ser uma meia-noite local escrita em UTC, um dia antes. Escolha em Datas em UTC.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} could be more than one date. Choose under Date order.</source>
      <translation>{file_name}, linha {row_number}: {value} pode ser mais de uma data. Escolha a ordem da data.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} is not a date.</source>
      <translation>{file_name}, linha {row_number}: {value} não é uma data.</translation>
    </message>
    <message>
      <source>{file_name}, row {row_number}: {value} is not one of: {choices}.</source>
      <translation>{file_name}, linha {row_number}: {value} não é um destes valores: {choices}.</translation>
    </message>
    <message>
      <source>{file} is on {drive}.</source>
      <translation>{file} está em {drive}.</translation>
    </message>
    <message>
      <source>{file} is on {drive}. It holds no patient data.</source>
      <translation>{file} está em {drive}. Não contém dados de pacientes.</translation>
    </message>
    <message>
      <source>{free} of {total} GB</source>
      <translation>{free} de {total} GB</translation>
    </message>
    <message>
      <source>{name} exists already, and was left as it is.</source>
      <translation>{name} já existe e foi mantido como estava.</translation>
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
passa a fazer parte de
{keep}
Isso não pode ser desfeito.</translation>
    </message>
    <message>
      <source>{path} does not belong to these weights. Install them again.</source>
      <translation>{path} não pertence a estes pesos. Instale-os de novo.</translation>
    </message>
    <message>
      <source>{path} is damaged. Install the model again.</source>
      <translation>{path} está danificado. Instale o modelo novamente.</translation>
    </message>
    <message>
      <source>{value} ({low} to {high})</source>
      <translation>{value} ({low} a {high})</translation>
    </message>
    <message>
      <source>“Photos only” registers patients and takes photos for a clinician to review.</source>
      <translation>“Somente fotos” cadastra pacientes e tira fotos para um profissional revisar.</translation>
    </message>
    <message>
      <source>“{value}” is not a country code. Write one like BR or GB.</source>
      <translation>“{value}” não é um código de país. Escreva um como BR ou GB.</translation>
    </message>
    <message>
      <source>“{value}” is not a time zone. Write one like America/Sao_Paulo.</source>
      <translation>“{value}” não é um fuso horário. Escreva um como America/Sao_Paulo.</translation>
    </message>
    <message>
      <source>“{value}” is not one of: {choices}.</source>
      <translation>“{value}” não é um de: {choices}.</translation>
    </message>
  </context>
</TS>